import type { BlockTypes } from '../../rules/foldalatti/game.ts';
import { setUpOf } from '../../rules/foldalatti/options.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import type { Replayed } from '../../rules/record/replay.ts';
import { runSteps, type Steps } from '../steps.ts';
import type { Hint, Solution, Thinking } from '../thinking.ts';
import { solve } from './forced.ts';
import { hintFor } from './hint.ts';
import { isIndifferent, playerFor, usesTables } from './player.ts';
import { replayed } from './replayed.ts';
import { fewestMoves, isSolo, solitaireHint } from './solitaire.ts';
import { isSolved } from './solved.ts';
import { isPrepared, prepareTable } from './tables/tableFor.ts';

function unfinished(record: GameRecord): Replayed<BlockTypes> {
  const game = replayed(record);
  if (game.state.ending) {
    throw new Error('There is no move to choose: the game is over.');
  }
  return game;
}

function* prepareFor(state: BlockState): Steps<void> {
  yield* prepareTable(state.options);
  if (isSolved(state.options) && !isSolo(state) && !state.ending) {
    // Near Capture's turn limit, and after a start with unusual hands, a position needs layers of its own.
    hintFor(state);
  }
}

export const blockThinking: Required<Thinking> = {
  async prepare(record: GameRecord, signal?: AbortSignal): Promise<void> {
    await runSteps(prepareFor(replayed(record).state), signal);
  },

  needsPreparing(record: GameRecord, level: number): boolean {
    if (!usesTables(level)) {
      return false;
    }
    const { state } = unfinished(record);
    return !isPrepared(state.options) && !isIndifferent(state);
  },

  choose(record: GameRecord, level: number, seed: number): string {
    const { states, state } = unfinished(record);
    if (isSolo(state)) {
      return solitaireHint(state).move;
    }
    const player = playerFor(level, state.mover, seed);
    for (const seen of states) {
      player.watch(seen);
    }
    return player.choose(state);
  },

  hint(record: GameRecord): Hint {
    const { state } = unfinished(record);
    return isSolo(state) ? solitaireHint(state) : hintFor(state);
  },

  par(record: GameRecord): number | null {
    const { states, options } = replayed(record);
    const setUp = states[setUpOf(options)];
    return setUp && isSolo(setUp) ? fewestMoves(setUp) : null;
  },

  solve(record: GameRecord): Solution | null {
    const { state } = replayed(record);
    return state.phase === 'turn' ? solve(state) : null;
  },
};
