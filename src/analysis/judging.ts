import { createStore } from 'zustand/vanilla';
import { wait } from '../device/wait.ts';
import type { MoveVerdict, Outlook } from '../players/analysis.ts';
import type { Analyst, Review } from '../players/analyst.ts';
import type { GameRecord } from '../rules/record/record.ts';
import { forkOf, type Line } from './lines.ts';

/** Whoever steps on within this many milliseconds has no use for a deep look. */
const QUIET = 350;

export interface Judgement {
  /** Null until the first answer. */
  readonly verdicts: readonly MoveVerdict[] | null;
  /** A better answer may yet come. */
  readonly isThinking: boolean;
}

/** Keeps the verdicts of one position: the quick ones first, and deeper ones where those prove too little. */
export class PositionJudge {
  readonly store = createStore<Judgement>(() => ({ verdicts: null, isThinking: false }));
  readonly #analyst: Analyst;
  #asking = new AbortController();

  constructor(analyst: Analyst) {
    this.#analyst = analyst;
  }

  /** Null is a position that cannot be played. */
  consider(record: GameRecord | null): void {
    this.close();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.store.setState({ verdicts: null, isThinking: record !== null });
    if (record) {
      // Where the computer keeps failing, the answer so far stands.
      void this.#ask(record, signal).catch(() => signal.aborted || this.store.setState({ isThinking: false }));
    }
  }

  close(): void {
    this.#asking.abort();
  }

  async #ask(record: GameRecord, signal: AbortSignal): Promise<void> {
    for (const effort of ['quick', 'deep'] as const) {
      const verdicts = (await this.#analyst.verdicts?.(record, effort, signal)) ?? [];
      signal.throwIfAborted();
      const isThinking = effort === 'quick' && verdicts.some(({ outcome }) => !outcome);
      this.store.setState({ verdicts, isThinking });
      if (!isThinking) {
        return;
      }
      await wait(QUIET, signal);
    }
  }
}

export interface GameJudgement {
  /** Null where no move was played, or the computer failed. */
  readonly review: Review | 'thinking' | null;
  /** For each line, as far as they are known. */
  readonly outlooks: Readonly<Record<number, readonly Outlook[]>>;
}

/** Keeps the review of a game, and who is winning along each of its lines. */
export class GameJudge {
  readonly store = createStore<GameJudgement>(() => ({ review: null, outlooks: {} }));
  readonly #analyst: Analyst;
  readonly #record: GameRecord;
  readonly #open = new AbortController();
  /** Lines are judged one after another, so that each finds what its parent knows. */
  #judged: Promise<unknown>;

  constructor(analyst: Analyst, record: GameRecord) {
    this.#analyst = analyst;
    this.#record = record;
    this.store.setState({ review: record.moves.length > 0 ? 'thinking' : null });
    // It starts a moment later, so that the verdicts of the position in view are asked for first.
    this.#judged = Promise.resolve().then(() => this.#review());
  }

  /** A failure leaves a gap, which the next call tries to fill again. */
  consider(lines: readonly Line[], index: number): void {
    this.#judged = this.#judged.then(() => this.#fill(lines, index)).catch(() => undefined);
  }

  close(): void {
    this.#open.abort();
  }

  async #review(): Promise<void> {
    if (this.store.getState().review) {
      const review = await this.#analyst.review(this.#record, this.#open.signal).catch(() => null);
      this.store.setState({ review, outlooks: { 0: review?.outlooks ?? [] } });
    }
  }

  async #fill(lines: readonly Line[], index: number): Promise<void> {
    const { outlooks } = this.store.getState();
    const { resigned: _, ...game } = this.#record;
    const moves = lines[index] ?? [];
    const fork = forkOf(lines, index);
    const known = outlooks[index] ?? (fork && outlooks[fork.parent]?.slice(0, fork.at + 1)) ?? [];
    if (known.length <= moves.length) {
      const rest = await this.#analyst.outlooks({ ...game, moves }, known.length, this.#open.signal);
      this.store.setState({ outlooks: { ...outlooks, [index]: [...known, ...(rest ?? [])] } });
    }
  }
}

function signFor(seat: string, result: string): number {
  return result === 'draw' ? 0 : Number(result === seat) * 2 - 1;
}

/** Whether a seat would rather have one outlook than the other. Null where too little is proven to say. */
export function isBetterFor(seat: string, one: Outlook, other: Outlook): boolean | null {
  if (one.chances && other.chances) {
    return (one.chances[seat] ?? 0) > (other.chances[seat] ?? 0);
  }
  if (!one.result || !other.result) {
    return null;
  }
  const [sign, otherSign] = [signFor(seat, one.result), signFor(seat, other.result)];
  if (sign !== otherSign || sign === 0) {
    return sign > otherSign;
  }
  return one.turns === undefined || other.turns === undefined ? null : sign * (other.turns - one.turns) > 0;
}

/** More is better for the move's maker: a sooner win, or a later loss. What is not proven ranks as a draw. */
function worthOf({ outcome, turns = 0 }: MoveVerdict): number {
  return { win: 1, draw: 0, loss: -1 }[outcome ?? 'draw'] / (turns + 1);
}

export function isAsGood(one: MoveVerdict, other: MoveVerdict): boolean {
  return one.outcome === other.outcome && one.turns === other.turns;
}

/** The verdict on the position, which is that of its best move. A draw beside an unproven move proves nothing. */
export function bestVerdict(verdicts: readonly MoveVerdict[]): MoveVerdict | undefined {
  return verdicts.toSorted(
    (one, other) => worthOf(other) - worthOf(one) || Number(!other.outcome) - Number(!one.outcome),
  )[0];
}
