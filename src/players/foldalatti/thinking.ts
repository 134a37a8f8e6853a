import { type BlockTypes, foldalatti } from '../../rules/foldalatti/game.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import { setUpOf } from '../../rules/foldalatti/options.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { type Replayed, replay } from '../../rules/record/replay.ts';
import { runSteps, type Steps } from '../steps.ts';
import type { Hint, Judged, Review, Solution, Thinking } from '../thinking.ts';
import { afterTurn } from './after.ts';
import { solve } from './forced.ts';
import { hintFor } from './hint.ts';
import { playerFor } from './player.ts';
import { reviewGame } from './review.ts';
import { outcomeOf } from './score.ts';
import { fewestMoves, solitaireHint } from './solitaire.ts';
import { isSolved } from './solved.ts';
import { assessMove, STRONGEST_NODES } from './strongest.ts';
import { prepareTable } from './tables/tableFor.ts';

function replayed(record: GameRecord): Replayed<BlockTypes> {
  const result = replay(foldalatti, record);
  if (!result.ok) {
    throw new Error(`The computer was handed a record that cannot be replayed: ${JSON.stringify(result.error)}`);
  }
  return result.value;
}

function unfinished(record: GameRecord): Replayed<BlockTypes> {
  const game = replayed(record);
  if (game.state.ending) {
    throw new Error('There is no move to choose: the game is over.');
  }
  return game;
}

function isSolo({ options }: BlockState): boolean {
  return MODES[options.mode].solo === true;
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

  async review(record: GameRecord, signal?: AbortSignal): Promise<Review | null> {
    const { states, state } = replayed(record);
    return isSolo(state) ? { mistakes: [], exact: false } : runSteps(reviewGame(states, record.moves), signal);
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

  judge(record: GameRecord, index: number): Judged {
    const { state } = unfinished({ ...record, moves: record.moves.slice(0, index) });
    const move = record.moves[index] ?? '';
    const next = afterTurn(state, move);
    return {
      outcome: outcomeOf(assessMove(state, move, STRONGEST_NODES).score),
      reply: next.ending ? null : hintFor(next).move,
    };
  },
};
