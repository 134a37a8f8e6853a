import { FORMAT, type GameRecord } from '../../rules/record/record.ts';
import { line } from '../lesson.ts';

/** Red starts, and so fills the last hole. */
export const OPENING = 'b2 a1 c1 a3 c3 b3 a2 c2 b1';

export function blockRecord(options: GameRecord['options'], moves: string, first: string | null = 'red'): GameRecord {
  return { format: FORMAT, game: 'foldalatti', options, ...(first && { first }), moves: line(moves) };
}

export function afterOpening(options: GameRecord['options'], moves: string): GameRecord {
  return blockRecord(options, `${OPENING} ${moves}`);
}

/** Red, to move, has three captives. Black shows under b1, c1 and a3, and red under c3. */
export const LATE_CAPTURE = afterOpening({ mode: 'capture' }, 'b1 a3 c1 b3 b1 c3 b1 c1 a3 b1 c3 b1 a3 a3 a2 a3 c1');
