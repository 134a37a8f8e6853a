// A process of its own that answers one question at a time. It ends with the server, even one that was killed.
import { keepTablesUpTo } from '../../players/foldalatti/tables/tableFor.ts';
import { thinkingFor } from '../../players/thinkingFor.ts';
import type { GameRecord } from '../../rules/record/record.ts';

export interface Question {
  readonly record: GameRecord;
  readonly level: number;
  readonly seed: number;
}

/** For so many milliseconds it may work on a table that is missing. The answer has no move if that is still so. */
export type Task = Question & { readonly buildFor: number };

keepTablesUpTo(Number(process.argv[2]));

process.on('message', async ({ record, level, seed, buildFor }: Task) => {
  const thinking = await thinkingFor(record.game);
  if (buildFor > 0) {
    await thinking.prepare(record, AbortSignal.timeout(buildFor));
  }
  const move = thinking.needsPreparing?.(record, level) ? null : thinking.choose(record, level, seed);
  process.send?.({ move }, () => undefined);
});
process.on('disconnect', () => process.exit());
