import { expose } from 'comlink';
import type { GameRecord } from '../rules/record/record.ts';
import type { Effort, MoveVerdict, Outlook } from './analysis.ts';
import type { Analyst, Review } from './analyst.ts';
import { analystFor } from './analystFor.ts';
import type { Hint, Solution } from './thinking.ts';
import { thinkingFor } from './thinkingFor.ts';

/** The work that goes on between questions. */
let preparing = new AbortController();
/** The long answers that are being worked out, by their questions' tickets. */
const answering = new Map<number, AbortController>();

async function analysing<Answer>(
  ticket: number,
  { game }: GameRecord,
  work: (analyst: Analyst, signal: AbortSignal) => Promise<Answer>,
): Promise<Answer> {
  const wanted = new AbortController();
  answering.set(ticket, wanted);
  try {
    return await work(await analystFor(game), wanted.signal);
  } finally {
    answering.delete(ticket);
  }
}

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
  cancel(ticket: number): void {
    answering.get(ticket)?.abort();
  },
  async choose(record: GameRecord, level: number, seed: number): Promise<string> {
    return (await thinkingFor(record.game)).choose(record, level, seed);
  },
  async hint(record: GameRecord): Promise<Hint> {
    return (await thinkingFor(record.game)).hint(record);
  },
  async par(record: GameRecord): Promise<number | null> {
    return (await thinkingFor(record.game)).par?.(record) ?? null;
  },
  async solve(record: GameRecord): Promise<Solution | null> {
    return (await thinkingFor(record.game)).solve?.(record) ?? null;
  },
  verdicts(ticket: number, record: GameRecord, effort: Effort): Promise<MoveVerdict[] | null> {
    return analysing(ticket, record, async (analyst, signal) => analyst.verdicts?.(record, effort, signal) ?? []);
  },
  outlooks(ticket: number, record: GameRecord, from: number): Promise<Outlook[] | null> {
    return analysing(ticket, record, (analyst, signal) => analyst.outlooks(record, from, signal));
  },
  review(ticket: number, record: GameRecord): Promise<Review | null> {
    return analysing(ticket, record, (analyst, signal) => analyst.review(record, signal));
  },
};

export type WorkerApi = typeof api;

expose(api);
