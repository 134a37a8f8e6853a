import { workerThinker } from '../device/think.ts';
import { isRoll } from '../referee/turnPolicy.ts';
import type { Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';
import type { Reply } from './connection.ts';
import { openOwnRecord, type Refereed } from './openReferee.ts';
import { NO_PERMISSIONS, RefereeConnection } from './refereeConnection.ts';

/** The line that the table is on. */
interface CurrentLine {
  next(): string | undefined;
  /** All of it, for a link or a file. */
  whole(): GameRecord;
  /** A person is making a move of their own. */
  onTried(): void;
}

/** A record in which a person may go anywhere and move for any seat. Nothing is hidden, held up, forced or saved. */
export class AnalysisConnection<Types extends GameTypes = GameTypes> extends RefereeConnection<Types> {
  readonly #players: Pick<GameRecord, 'seats'>;
  readonly #line: CurrentLine;

  constructor({ rules, policy: { optionsIn, roll } }: Refereed<Types>, record: GameRecord, line: CurrentLine) {
    const { seats, resigned: _, ...unseated } = record;
    super(openOwnRecord({ rules, policy: { optionsIn, roll } }, { ...unseated, moves: [] }), workerThinker);
    this.#players = seats ? { seats } : {};
    this.#line = line;
  }

  /** Up to the position on the table. */
  get record(): GameRecord {
    return { ...this.referee.match.record, ...this.#players };
  }

  get legal(): readonly string[] {
    const { game, state } = this.referee.match;
    return game.legal(state);
  }

  /** Who was to move after this many of the moves that lead here. */
  moverAfter(moveCount: number): string {
    const { game, states, state } = this.referee.match;
    return game.toMove(states[moveCount] ?? state) ?? '';
  }

  perform(move: string): void {
    this.apply(move);
  }

  protected override update(): Update<Types> {
    const update = super.update();
    const { seats } = this.#players;
    const seated = Object.fromEntries(this.seats.map((seat) => [seat, seats?.[seat] ?? {}]));
    return { ...update, setup: { ...update.setup, seats: seated }, may: { ...NO_PERMISSIONS, share: true } };
  }

  protected override sharedRecord(): GameRecord {
    return this.#line.whole();
  }

  protected override play(seat: string, move: string): Reply<Types['rule']> {
    const next = this.#line.next();
    this.#line.onTried();
    // Dice that have fallen here fall the same way again.
    return move === 'roll' && next && isRoll(next) ? this.apply(next) : super.play(seat, move);
  }
}
