import type { Match } from '../referee/match.ts';
import type { Update } from '../referee/update.ts';
import type { FreeTypes } from '../rules/foldalatti/freePlay.ts';
import { NO_PERMISSIONS, RefereeConnection } from './refereeConnection.ts';

/** The bare block, with undo. */
export class FreeConnection extends RefereeConnection<FreeTypes> {
  /** Shows the block as another tab has left it. */
  takeUp(match: Match<FreeTypes>): void {
    this.referee.takeUp(match);
    this.publish();
  }

  protected override update(): Update<FreeTypes> {
    const update = this.referee.updateFor({ seats: this.seats, assisted: true });
    return { ...update, may: { ...NO_PERMISSIONS, undo: update.may.undo, redo: update.may.redo } };
  }
}
