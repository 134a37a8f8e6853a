import { wait } from '../device/wait.ts';
import { hasComputer, isOver, type Match, type MatchExtras, openMatch } from '../referee/match.ts';
import type { Referee } from '../referee/referee.ts';
import type { Thinker } from '../referee/thinker.ts';
import type { Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';
import type { Reply, Request } from './connection.ts';
import { RefereeConnection } from './refereeConnection.ts';

/** Stores one game. */
export interface Saver {
  /** Makes this the game that a reload returns to, storing it only if it is new. Says whether it is stored. */
  claim<Types extends GameTypes>(match: Match<Types>): boolean;
  /** Says whether the match was stored. */
  save<Types extends GameTypes>(match: Match<Types>): boolean;
  /** Takes the save off the list, unless another tab has carried it on. */
  discard(): void;
  /** Offers the game as another tab has stored it since, unless this tab has unsaved moves. Says whether it was taken up. */
  offerNewer(takeUp: (record: GameRecord, extras: MatchExtras) => boolean): boolean;
  /** Hears when another tab may have stored it. Returns how to stop. */
  watch(listener: () => void): () => void;
  /** How often it has had to go on in a copy. */
  copies(): number;
}

/** Up to this many moves of another tab are acted out. After more, the table is simply shown as it stands. */
const MOST_ACTED_OUT = 4;
/** The tab that moved last makes the computers' moves. Another does so only after this many milliseconds without one. */
const OTHER_TAB_TIME = 2500;

function isUnseen(): boolean {
  return Boolean(globalThis.document?.hidden);
}

/** A tab that is out of sight never takes over, as the browser slows its timers. */
async function leaveToOtherTab(signal: AbortSignal): Promise<void> {
  do {
    await wait(OTHER_TAB_TIME, signal);
  } while (isUnseen() && !signal.aborted);
}

/**
 * A game at this device: every change is saved, and a computer moves as soon as the move before it has been shown.
 * It follows what other tabs do in the same save.
 */
export class LocalConnection<Types extends GameTypes = GameTypes> extends RefereeConnection<Types> {
  readonly #saver: Saver;
  /** The position that a computer is thinking about. */
  #thinkingAbout: AbortSignal | null = null;
  /** The latest change was another tab's. */
  #isFollowing = false;

  constructor(referee: Referee<Types>, thinker: Thinker, saver: Saver) {
    super(referee, thinker);
    this.#saver = saver;
    this.#followOtherTab();
    this.#noteSaved(saver.claim(referee.match));
    this.closeSignal.addEventListener(
      'abort',
      saver.watch(() => this.#followOtherTab()),
    );
  }

  /** A tab that has been asleep may not have heard of the latest moves. A press that was meant for the older position plays nothing. */
  override async send(request: Request): Promise<Reply<Types['rule']>> {
    // Out of sight, a move can only be a forced one that the page makes by itself.
    if (request.type === 'move' && this.#isFollowing && isUnseen()) {
      const signal = this.positionSignal;
      await leaveToOtherTab(signal);
      if (signal.aborted) {
        return { ok: false, why: 'late' };
      }
    }
    const isChange = request.type === 'move' || request.type === 'undo' || request.type === 'redo';
    return this.#followOtherTab() && isChange ? { ok: false, why: 'late' } : super.send(request);
  }

  /** Tries again after a save that failed. Says whether closing would now lose nothing. */
  keepSafe(): boolean {
    if (this.status.unsaved) {
      this.#noteSaved(this.#saver.save(this.referee.match));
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
    this.#isFollowing = false;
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
    this.#noteSaved(this.#saver.save(this.referee.match));
    this.report({ stalled: false });
  }

  #noteSaved(isSaved: boolean): void {
    const copies = this.#saver.copies();
    this.report({ unsaved: !isSaved, ...(copies > 0 && { copies }) });
  }

  /** Says whether there was anything to follow. */
  #followOtherTab(): boolean {
    return !this.closeSignal.aborted && this.#saver.offerNewer((record, extras) => this.#takeUpSave(record, extras));
  }

  #takeUpSave(record: GameRecord, extras: MatchExtras): boolean {
    const { game, record: own } = this.referee.match;
    const match = openMatch(game, record, extras);
    if (!match.ok) {
      return false;
    }
    const added = own.moves.every((move, index) => move === record.moves[index])
      ? record.moves.slice(own.moves.length)
      : null;
    // Whoever played on in the other tab has seen its moves there.
    const actedOut = added && added.length <= MOST_ACTED_OUT && !isUnseen() ? added : [];
    this.#isFollowing = true;
    this.report({ stalled: false });
    for (const move of actedOut) {
      this.referee.apply(move);
      super.publish();
    }
    this.referee.takeUp(match.value);
    if (actedOut.length === 0) {
      super.publish();
    }
    return true;
  }

  async #makeAutoMove(signal: AbortSignal): Promise<void> {
    this.#thinkingAbout = signal;
    this.report({ stalled: false });
    if (this.#isFollowing && this.referee.nextMover !== 'person') {
      await leaveToOtherTab(signal);
    }
    const decided = await this.referee.decideAutoMove(signal).then(
      (move) => ({ move }),
      () => null,
    );
    if (signal.aborted || decided?.move === null || this.#followOtherTab()) {
      return;
    }
    if (!decided || !this.apply(decided.move).ok) {
      this.#thinkingAbout = null;
      this.report({ stalled: true });
    }
  }
}
