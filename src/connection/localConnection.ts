import { hasComputer, isOver, type Match } from '../referee/match.ts';
import type { Referee } from '../referee/referee.ts';
import type { Thinker } from '../referee/thinker.ts';
import type { Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';
import type { Reply } from './connection.ts';
import { RefereeConnection } from './refereeConnection.ts';

/** Stores one game. */
export interface Saver {
  /** Makes this the game that a reload returns to, storing it only if it is new. Says whether it is stored. */
  claim<Types extends GameTypes>(match: Match<Types>): boolean;
  /** Says whether the match was stored. */
  save<Types extends GameTypes>(match: Match<Types>): boolean;
  /** Takes the save off the list, unless another tab has carried it on. */
  discard(): void;
}

/** A game at this device: every change is saved, and a computer moves as soon as the move before it has been shown. */
export class LocalConnection<Types extends GameTypes = GameTypes> extends RefereeConnection<Types> {
  readonly #saver: Saver;
  /** The position that a computer is thinking about. */
  #thinkingAbout: AbortSignal | null = null;

  constructor(referee: Referee<Types>, thinker: Thinker, saver: Saver) {
    super(referee, thinker);
    const { match } = referee;
    this.#saver = saver;
    this.report({ unsaved: !saver.claim(match) });
  }

  /** Tries again after a save that failed. Says whether closing would now lose nothing. */
  keepSafe(): boolean {
    if (this.status.unsaved) {
      this.report({ unsaved: !this.#saver.save(this.referee.match) });
    }
    return !this.status.unsaved || this.referee.match.record.moves.length === 0;
  }

  override close(): void {
    const { record, extras } = this.referee.match;
    super.close();
    // A game that was left before its first move would only clutter the list.
    if (record.moves.length === 0 && extras.undone.length === 0) {
      this.#saver.discard();
    }
  }

  protected override update(): Update<Types> {
    return this.referee.updateFor({ seats: this.seats, assisted: true });
  }

  /** The match is saved before anybody hears of it, so a reload in mid-fall loses nothing. */
  protected override publish(): Reply<Types['rule']> {
    this.#save();
    return super.publish();
  }

  protected override onShown(): void {
    if (this.referee.match.extras.holding) {
      super.onShown();
      this.#save();
    }
    if (this.#thinkingAbout !== this.positionSignal) {
      void this.#makeAutoMove(this.positionSignal);
      this.#thinkAhead();
    }
  }

  /** So that a hint or a reply finds its table solved. A failure here comes up again, and is reported, then. */
  #thinkAhead(): void {
    const { match } = this.referee;
    if (!isOver(match) && (hasComputer(match.record) || this.update().may.hint)) {
      this.thinker.prepare(match.record, this.closeSignal).catch(() => undefined);
    }
  }

  #save(): void {
    this.report({ unsaved: !this.#saver.save(this.referee.match), stalled: false });
  }

  async #makeAutoMove(signal: AbortSignal): Promise<void> {
    this.#thinkingAbout = signal;
    this.report({ stalled: false });
    const decided = await this.referee.decideAutoMove(signal).then(
      (move) => ({ move }),
      () => null,
    );
    if (signal.aborted || decided?.move === null) {
      return;
    }
    if (!decided || !this.apply(decided.move).ok) {
      this.#thinkingAbout = null;
      this.report({ stalled: true });
    }
  }
}
