// A process of its own that answers one question at a time. It ends with the server, even one that was killed.
import { thinkingFor } from '../../players/thinkingFor.ts';
import type { GameRecord } from '../../rules/record/record.ts';

export interface Question {
  readonly record: GameRecord;
  readonly level: number;
  readonly seed: number;
}

process.on('message', async ({ record, level, seed }: Question) => {
  const move = (await thinkingFor(record.game)).choose(record, level, seed);
  process.send?.(move, () => undefined);
});
process.on('disconnect', () => process.exit());
