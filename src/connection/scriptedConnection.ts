import type { Referee } from '../referee/referee.ts';
import type { Thinker } from '../referee/thinker.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';
import type { Reply } from './connection.ts';
import { ACCEPTED, RefereeConnection } from './refereeConnection.ts';

/** Sees each legal move of a person first. It gives the move to record, or null for none. A roll may name its number. */
export type MoveFilter = (move: string) => string | null;

/** A game that a script steers, such as a lesson's. */
export class ScriptedConnection<Types extends GameTypes = GameTypes> extends RefereeConnection<Types> {
  readonly #filter: MoveFilter;

  constructor(referee: Referee<Types>, thinker: Thinker, filter: MoveFilter) {
    super(referee, thinker);
    this.#filter = filter;
  }

  /** For the script alone, which knows every secret. */
  get record(): GameRecord {
    return this.referee.match.record;
  }

  get state(): Types['state'] {
    return this.referee.match.state;
  }

  /** Takes moves back until this many are left. */
  goTo(moveCount: number): void {
    this.referee.goTo(moveCount);
    this.publish();
  }

  /** Makes a move for whoever is to move, unasked. Says whether it was legal. */
  perform(move: string): boolean {
    return this.apply(move).ok;
  }

  protected override play(seat: string, move: string): Reply<Types['rule']> {
    const decided = this.referee.decide(seat, move);
    if (!decided.ok) {
      return { ok: false, ...decided.error };
    }
    const allowed = this.#filter(move);
    return allowed === null ? ACCEPTED : this.apply(allowed === move ? decided.value : allowed);
  }
}
