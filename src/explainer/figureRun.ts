import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Connection } from '../connection/connection.ts';
import type { Refereed } from '../connection/openReferee.ts';
import { type Presented, ScriptedTable } from '../learning/scriptedTable.ts';
import { forcedMove } from '../presenter/pacing.ts';
import type { PresenterOptions } from '../presenter/presenter.ts';
import { isRoll } from '../referee/turnPolicy.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';
import { type Figure, type Stop, stopsOf } from './figure.ts';

/** Milliseconds at normal speed, before a move: the first, one under the same sentence, and one that ends a sentence. */
const PAUSES = { first: 350, sameBeat: 700, newBeat: 1900 };

export interface FigureSetup<Types extends GameTypes, Game> extends Refereed<Types> {
  show(connection: Connection<Types>, options: PresenterOptions<Types>): Game;
  /** Sees each legal move of the reader first, and gives the one to make in its place, or null for none. */
  filter?(move: string): string | null;
  /** Arranges the set for each position. `next` is the move that the figure would go on with. */
  arrange?(game: Game, state: FigureState, next: string | null): void;
}

export interface FigureState {
  readonly figure: Figure;
  readonly stops: readonly [Stop, ...Stop[]];
  /** The stop that the table is at, or was at last. */
  readonly at: number;
  /** The reader has made moves of their own since, of which the figure's sentences may not be true. */
  readonly isOwn: boolean;
  readonly isPlaying: boolean;
}

function opening(figure: Figure): FigureState {
  return { figure, stops: stopsOf(figure), at: figure.opensAt ?? 0, isOwn: false, isPlaying: false };
}

function recordAt({ figure, stops, at }: FigureState): GameRecord {
  return { ...figure.record, moves: (stops[at] ?? stops[0]).moves };
}

/** A figure on a table of its own, which can be played, scrubbed, and played on from anywhere. */
export class FigureRun<Types extends GameTypes = GameTypes, Game extends Presented<Types> = Presented<Types>> {
  readonly store: StoreApi<FigureState>;
  readonly table: ScriptedTable<Types, Game>;
  readonly #setup: FigureSetup<Types, Game>;

  constructor(figure: Figure, setup: FigureSetup<Types, Game>) {
    this.#setup = setup;
    this.store = createStore(() => opening(figure));
    // Only a hidden block needs a look to stay up, and it would stop the slider.
    const policy = figure.record.view === 'memory' ? setup.policy : { ...setup.policy, holds: undefined };
    const show = (connection: Connection<Types>): Game => this.#show(connection);
    const filter = (move: string): string | null => this.#take(move);
    this.table = new ScriptedTable({ rules: setup.rules, policy, show, filter }, recordAt(this.store.getState()));
    this.#arrange();
  }

  /** Puts another figure on the table, or this one as it was at first. */
  lay(figure: Figure = this.store.getState().figure): void {
    this.store.setState(opening(figure), true);
    this.table.lay(recordAt(this.store.getState()));
    this.#arrange();
  }

  /** One move forward is acted out, and any other stop is shown at once. */
  goTo(at: number): void {
    this.stop();
    this.#moveTo(at);
  }

  /** Shows a position that is none of the figure's. */
  jump(moves: readonly string[]): void {
    this.stop();
    this.store.setState({ isOwn: true });
    this.table.connection.jump(moves);
  }

  /** Plays on to the end or, from there and from the reader's own moves, all over again. */
  play(): void {
    const { at, stops, isOwn, figure } = this.store.getState();
    const from = isOwn || at === stops.length - 1 ? (figure.opensAt ?? 0) : at;
    if (isOwn || from !== at) {
      this.#moveTo(from);
    }
    this.store.setState({ isPlaying: true });
    this.table.run(async (script) => {
      for (let next = from + 1; next < stops.length; next++) {
        const pause = stops[next]?.say === stops[next - 1]?.say ? PAUSES.sameBeat : PAUSES.newBeat;
        await script.wait(next === from + 1 ? PAUSES.first : pause);
        this.#moveTo(next);
        await script.shown();
      }
      this.store.setState({ isPlaying: false });
    });
  }

  stop(): void {
    this.table.run(async () => {});
    this.store.setState({ isPlaying: false });
  }

  /** The one move that leads on to the next stop, if the table is at a stop and one does. */
  #nextMove(): string | null {
    const { stops, at, isOwn } = this.store.getState();
    const [move, ...more] = stops[at + 1]?.moves.slice(stops[at]?.moves.length) ?? [];
    return move !== undefined && !isOwn && more.length === 0 ? move : null;
  }

  #moveTo(at: number): void {
    const { connection } = this.table;
    const move = at === this.store.getState().at + 1 ? this.#nextMove() : null;
    this.store.setState({ at, isOwn: false });
    if (move) {
      connection.perform(move);
    } else {
      connection.jump(recordAt(this.store.getState()).moves);
    }
  }

  #take(pressed: string): string | null {
    const move = this.#setup.filter ? this.#setup.filter(pressed) : pressed;
    const next = this.#nextMove();
    if (move === null) {
      return null;
    }
    const followsOn = next !== null && (move === next || (isRoll(move) && isRoll(next)));
    this.stop();
    this.store.setState(({ at }) => (followsOn ? { at: at + 1 } : { isOwn: true }));
    return followsOn ? next : move;
  }

  #show(connection: Connection<Types>): Game {
    const game = this.#setup.show(connection, {
      paced: false,
      // At a stop nothing may move on by itself.
      autoMove: (update) => (this.store.getState().isOwn ? forcedMove(connection, update) : null),
    });
    game.presenter.store.subscribe((now, before) => now.view !== before.view && this.#arrange());
    return game;
  }

  #arrange(): void {
    this.#setup.arrange?.(this.table.game.getState(), this.store.getState(), this.#nextMove());
  }
}
