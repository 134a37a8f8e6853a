import * as v from 'valibot';
import { listSaves } from '../device/saves.ts';
import { remembered } from '../device/storage.ts';
import { LEVELS } from '../drills/drill.ts';
import type { LessonId } from '../lessons/topics.ts';
import { stateOf } from '../puzzles/puzzle.ts';
import { isWholeGame } from '../referee/match.ts';
import { opponentOf } from '../rules/foldalatti/bores.ts';
import type { GameRecord } from '../rules/record/record.ts';

const progress = v.object({
  /** The step at which each unfinished lesson was left. */
  reached: v.fallback(v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))), {}),
  done: v.fallback(v.array(v.string()), []),
});

export const useProgress = remembered<v.InferOutput<typeof progress>>('lessons', progress);

export function noteStep(id: LessonId, index: number, isLast: boolean): void {
  useProgress.setState(({ reached, done }) => ({
    reached: { ...reached, [id]: isLast ? 0 : index },
    done: isLast && !done.includes(id) ? [...done, id] : done,
  }));
}

function count(least: number, most: number): v.GenericSchema<unknown, number> {
  return v.fallback(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), 0);
}

const practice = v.object({
  /** The ids of the puzzles. */
  solved: v.fallback(v.array(v.string()), []),
  /** The date on which the puzzle of the day was last solved. */
  daily: v.fallback(v.string(), ''),
  /** Puzzles are played from memory. */
  hidden: v.fallback(v.boolean(), false),
  drill: v.fallback(
    v.object({ level: count(0, LEVELS.length - 1), streak: count(-9, 9), passed: count(0, LEVELS.length) }),
    { level: 0, streak: 0, passed: 0 },
  ),
  /** For each mode, the highest level of computer beaten. */
  beaten: v.fallback(v.record(v.string(), count(0, 4)), {}),
  savesRead: v.fallback(v.boolean(), false),
});

export const usePractice = remembered<v.InferOutput<typeof practice>>('practice', practice);

export function today(): string {
  return new Date().toDateString();
}

/** Notes a win over a computer. It is for games of which `isWholeGame` holds. */
export function noteGame(record: GameRecord): void {
  const state = record.game === 'foldalatti' ? stateOf(record) : null;
  const winner = state?.ending?.result;
  if (!state || (winner !== 'red' && winner !== 'black') || record.seats?.[winner]?.level) {
    return;
  }
  const level = record.seats?.[opponentOf(winner)]?.level ?? 0;
  const { mode } = state.options;
  usePractice.setState(({ beaten }) => ({ beaten: { ...beaten, [mode]: Math.max(level, beaten[mode] ?? 0) } }));
}

/** Wins from before they were counted are found in the saves, once. */
export function noteSavedGames(): void {
  if (usePractice.getState().savesRead) {
    return;
  }
  for (const { game } of listSaves()) {
    if (game.ok && game.value.over && isWholeGame(game.value.record, game.value.margin)) {
      noteGame(game.value.record);
    }
  }
  usePractice.setState({ savesRead: true });
}
