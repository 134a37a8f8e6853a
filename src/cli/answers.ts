import { once } from 'node:events';
import { analystFor } from '../players/analystFor.ts';
import { thinkingFor } from '../players/thinkingFor.ts';
import { GAMES } from '../rules/games.ts';
import type { Problem } from '../rules/record/problem.ts';
import type { GameRecord } from '../rules/record/record.ts';
import { playThrough } from '../rules/record/replay.ts';
import { inEnglish } from './english.ts';
import { recordsIn } from './input.ts';

/** One line of output. With an `error` it makes the exit code 1. */
type Answer = object;
type Question = (record: GameRecord) => Answer | Promise<Answer>;

function refuse(problem: Problem, { options }: GameRecord): Answer {
  return { error: inEnglish(problem, options) };
}

export function replayAnswer(record: GameRecord): Answer {
  const game = GAMES[record.game];
  const replayed = playThrough(game, record);
  return replayed.ok ? game.summary(replayed.value.state) : refuse(replayed.error, record);
}

export async function hintAnswer(record: GameRecord): Promise<Answer> {
  const game = GAMES[record.game];
  const replayed = playThrough(game, record);
  if (!replayed.ok) {
    return refuse(replayed.error, record);
  }
  const legal = game.legal(replayed.value.state);
  if (legal.length === 0) {
    return { error: 'The game is over, so there is no move to hint at.' };
  }
  if (legal.includes('roll')) {
    return { move: 'roll' };
  }
  const { move, outcome } = (await thinkingFor(record.game)).hint(record);
  return { move, outcome };
}

function rounded(chances: Readonly<Record<string, number>>): Record<string, number> {
  return Object.fromEntries(Object.entries(chances).map(([seat, chance]) => [seat, Number(chance.toFixed(4))]));
}

export async function analyseAnswer(record: GameRecord): Promise<Answer> {
  const replayed = playThrough(GAMES[record.game], record);
  if (!replayed.ok) {
    return refuse(replayed.error, record);
  }
  const analyst = await analystFor(record.game);
  if (analyst.verdicts) {
    const verdicts = (await analyst.verdicts(record, 'deep')) ?? [];
    // In the order of `replay`'s legal moves.
    const sorted = verdicts.toSorted((one, other) => (one.move < other.move ? -1 : 1));
    return { moves: sorted.map(({ move, outcome, turns }) => ({ move, outcome, turns })) };
  }
  const [outlook] = (await analyst.outlooks(record, record.moves.length)) ?? [];
  return { chances: rounded(outlook?.chances ?? {}) };
}

async function print(answer: Answer): Promise<void> {
  if ('error' in answer) {
    process.exitCode = 1;
  }
  if (!process.stdout.write(`${JSON.stringify(answer)}\n`)) {
    await once(process.stdout, 'drain');
  }
}

/** Prints one line for each record of each file, in order. */
export async function answerAll(files: readonly string[], question: Question): Promise<void> {
  for (const file of files) {
    for await (const record of recordsIn(file)) {
      await print(record.ok ? await question(record.value) : { error: record.error });
    }
  }
}
