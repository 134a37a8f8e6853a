import { isSameJson } from '../device/storage.ts';
import { withWholeDeal } from '../referee/deal.ts';
import type { Referee } from '../referee/referee.ts';
import type { Thinker } from '../referee/thinker.ts';
import type { Permissions, Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';
import type { Connection, Message, Reply, Request, Status } from './connection.ts';

export const NO_PERMISSIONS: Permissions = { undo: false, redo: false, hint: false, replay: false, share: false };

export const ACCEPTED: Reply<never> = { ok: true };

/** A connection to a referee in this page. People here play every seat, and nothing moves or is saved by itself. */
export class RefereeConnection<Types extends GameTypes = GameTypes> implements Connection<Types> {
  readonly seats: readonly string[];
  protected readonly referee: Referee<Types>;
  protected readonly thinker: Thinker;
  readonly #listeners = new Set<(message: Message<Types>) => void>();
  readonly #open = new AbortController();
  #position = new AbortController();
  #status: Status = { unsaved: false, stalled: false };

  constructor(referee: Referee<Types>, thinker: Thinker) {
    const { game, options } = referee.match;
    this.referee = referee;
    this.thinker = thinker;
    this.seats = game.seats(options);
  }

  subscribe(listener: (message: Message<Types>) => void): () => void {
    this.#listeners.add(listener);
    listener({ type: 'update', update: this.update() });
    listener({ type: 'status', status: this.#status });
    return () => void this.#listeners.delete(listener);
  }

  async send(request: Request): Promise<Reply<Types['rule']>> {
    if (this.#open.signal.aborted) {
      return { ok: false, why: 'late' };
    }
    switch (request.type) {
      case 'move':
        return request.after === this.referee.match.record.moves.length
          ? this.play(request.seat, request.move)
          : { ok: false, why: 'late' };
      case 'shown':
        if (request.moveCount === this.referee.match.record.moves.length) {
          this.onShown();
        }
        return ACCEPTED;
      case 'undo':
      case 'redo':
        return this.update().may[request.type] && this.referee[request.type]()
          ? this.publish()
          : { ok: false, why: 'notAllowed' };
      case 'record':
        return this.update().may.share ? { ok: true, record: this.sharedRecord() } : { ok: false, why: 'notAllowed' };
      case 'hint':
        return this.#hint();
      case 'par':
        return this.#ask(this.#open.signal, async (record, signal) => ({
          par: await this.thinker.par(record, signal),
        }));
    }
  }

  /** Shows the position after these moves at once. */
  jump(moves: readonly string[]): void {
    this.referee.follow(moves);
    this.publish();
  }

  close(): void {
    this.#open.abort();
    this.#position.abort();
    this.#listeners.clear();
  }

  get closeSignal(): AbortSignal {
    return this.#open.signal;
  }

  /** Aborts when the position changes, which makes any thinking about it pointless. */
  protected get positionSignal(): AbortSignal {
    return this.#position.signal;
  }

  protected get status(): Status {
    return this.#status;
  }

  protected update(): Update<Types> {
    return { ...this.referee.updateFor({ seats: this.seats, assisted: false }), may: NO_PERMISSIONS };
  }

  protected sharedRecord(): GameRecord {
    const { record, extras } = this.referee.match;
    return withWholeDeal(record, extras);
  }

  protected play(seat: string, move: string): Reply<Types['rule']> {
    const decided = this.referee.decide(seat, move);
    return decided.ok ? this.apply(decided.value) : { ok: false, ...decided.error };
  }

  protected apply(move: string): Reply<Types['rule']> {
    return this.referee.apply(move) ? this.publish() : { ok: false, why: 'notOffered' };
  }

  protected onShown(): void {
    this.referee.endHold();
  }

  /** Tells the listeners that the position has changed. */
  protected publish(): Reply<Types['rule']> {
    this.#position.abort();
    this.#position = new AbortController();
    this.#tell({ type: 'update', update: this.update() });
    return ACCEPTED;
  }

  protected report(status: Partial<Status>): void {
    const next = { ...this.#status, ...status };
    if (!isSameJson(next, this.#status)) {
      this.#status = next;
      this.#tell({ type: 'status', status: next });
    }
  }

  #tell(message: Message<Types>): void {
    for (const listener of this.#listeners) {
      listener(message);
    }
  }

  async #hint(): Promise<Reply<Types['rule']>> {
    const { may, legal } = this.update();
    if (!may.hint || legal.length === 0 || legal.includes('roll')) {
      return { ok: false, why: 'notAllowed' };
    }
    return this.#ask(this.#position.signal, async (record, signal) => ({
      hint: await this.thinker.hint(record, signal),
    }));
  }

  async #ask(
    signal: AbortSignal,
    question: (record: GameRecord, signal: AbortSignal) => Promise<Omit<Reply & { ok: true }, 'ok'>>,
  ): Promise<Reply<Types['rule']>> {
    const answer = await question(this.referee.match.record, signal).catch(() => null);
    if (signal.aborted) {
      return { ok: false, why: 'late' };
    }
    return answer ? { ok: true, ...answer } : { ok: false, why: 'failed' };
  }
}
