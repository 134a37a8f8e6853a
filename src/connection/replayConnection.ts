import type { Review } from '../players/thinking.ts';
import type { Referee } from '../referee/referee.ts';
import type { Thinker } from '../referee/thinker.ts';
import type { Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';
import type { Reply } from './connection.ts';
import { NO_PERMISSIONS, RefereeConnection } from './refereeConnection.ts';

/** A record that is only watched, from its first move. Its referee must hide nothing, and hold nothing up. */
export class ReplayConnection<Types extends GameTypes = GameTypes> extends RefereeConnection<Types> {
  /** With every move, however far the replay has got. */
  readonly record: GameRecord;

  constructor(referee: Referee<Types>, thinker: Thinker) {
    super(referee, thinker);
    this.record = referee.match.record;
    referee.goTo(0);
  }

  /** The move that `step` would play. */
  get nextMove(): string | undefined {
    return this.referee.match.extras.undone[0];
  }

  step(): void {
    if (this.nextMove !== undefined) {
      this.apply(this.nextMove);
    }
  }

  goTo(moveCount: number): void {
    this.referee.goTo(moveCount);
    this.publish();
  }

  /** Null where the game has no review, or the computer failed. */
  review(): Promise<Review | null> {
    return this.thinker.review(this.record, this.closeSignal).catch(() => null);
  }

  protected override publish(): Reply<Types['rule']> {
    const reply = super.publish();
    const { resigned } = this.record;
    return resigned && this.nextMove === undefined && this.referee.resign(resigned) ? super.publish() : reply;
  }

  protected override update(): Update<Types> {
    const may = { ...NO_PERMISSIONS, replay: true, share: true };
    return { ...super.update(), record: this.record, nextMover: null, legal: [], may };
  }

  protected override sharedRecord(): GameRecord {
    return this.record;
  }

  protected override play(): Reply<Types['rule']> {
    return { ok: false, why: 'replay' };
  }
}
