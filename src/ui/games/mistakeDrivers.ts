import type { Mistake } from '../../players/thinking.ts';
import type { GameId } from '../../rules/game.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import type { Driver } from '../navigation/driver.ts';

type LoadDriver = (record: GameRecord, mistake: Mistake, onFound: () => void) => Promise<Driver>;

/** For each game that has a review, what lets the player look for a better move. */
export const MISTAKE_DRIVERS: Readonly<Partial<Record<GameId, LoadDriver>>> = {
  foldalatti: async (...asked) => (await import('../foldalatti/puzzle/betterMove.ts')).driverForMistake(...asked),
};
