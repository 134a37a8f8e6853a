import { expose } from 'comlink';
import type { GameRecord } from '../rules/record/record.ts';
import type { Hint, Judged, Review, Solution } from './thinking.ts';
import { thinkingFor } from './thinkingFor.ts';

/** The work that goes on between questions, and the long answer that is being worked out. */
let preparing = new AbortController();
let answering = new AbortController();

const api = {
  /** Answers as soon as the work has begun. It takes the place of any earlier preparing, whose results are kept. */
  async prepare(record: GameRecord): Promise<void> {
    api.stopPreparing();
    const { signal } = preparing;
    // A failure here comes up again at the first question.
    (await thinkingFor(record.game)).prepare(record, signal).catch(() => undefined);
  },
  stopPreparing(): void {
    preparing.abort();
    preparing = new AbortController();
  },
  cancel(): void {
    answering.abort();
    answering = new AbortController();
  },
  async choose(record: GameRecord, level: number, seed: number): Promise<string> {
    return (await thinkingFor(record.game)).choose(record, level, seed);
  },
  async hint(record: GameRecord): Promise<Hint> {
    return (await thinkingFor(record.game)).hint(record);
  },
  async review(record: GameRecord): Promise<Review | null> {
    const { signal } = answering;
    return (await thinkingFor(record.game)).review?.(record, signal) ?? null;
  },
  async par(record: GameRecord): Promise<number | null> {
    return (await thinkingFor(record.game)).par?.(record) ?? null;
  },
  async solve(record: GameRecord): Promise<Solution | null> {
    return (await thinkingFor(record.game)).solve?.(record) ?? null;
  },
  async judge(record: GameRecord, index: number): Promise<Judged | null> {
    return (await thinkingFor(record.game)).judge?.(record, index) ?? null;
  },
};

export type WorkerApi = typeof api;

expose(api);
