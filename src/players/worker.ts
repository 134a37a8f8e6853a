import { expose } from 'comlink';
import type { GameRecord } from '../rules/record/record.ts';
import type { Hint, Review, Solution } from './thinking.ts';
import { thinkingFor } from './thinkingFor.ts';

const api = {
  async prepare(record: GameRecord): Promise<void> {
    return (await thinkingFor(record.game)).prepare(record);
  },
  async choose(record: GameRecord, level: number, seed: number): Promise<string> {
    return (await thinkingFor(record.game)).choose(record, level, seed);
  },
  async hint(record: GameRecord): Promise<Hint> {
    return (await thinkingFor(record.game)).hint(record);
  },
  async review(record: GameRecord): Promise<Review | null> {
    return (await thinkingFor(record.game)).review?.(record) ?? null;
  },
  async par(record: GameRecord): Promise<number | null> {
    return (await thinkingFor(record.game)).par?.(record) ?? null;
  },
  async solve(record: GameRecord): Promise<Solution | null> {
    return (await thinkingFor(record.game)).solve?.(record) ?? null;
  },
};

export type WorkerApi = typeof api;

expose(api);
