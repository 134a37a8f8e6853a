import type { StoreApi } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Connection } from '../connection/connection.ts';
import { openOwnRecord, type Refereed } from '../connection/openReferee.ts';
import { type MoveFilter, ScriptedConnection } from '../connection/scriptedConnection.ts';
import { workerThinker } from '../device/think.ts';
import { until } from '../device/wait.ts';
import { pauseFor } from '../presenter/pacing.ts';
import type { Presenter, ReadonlyStore } from '../presenter/presenter.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';

/** A game as a script sees it. The page adds what it needs for drawing. */
export interface Presented<Types extends GameTypes = GameTypes> {
  readonly presenter: Presenter<Types>;
}

export interface TableSetup<Types extends GameTypes, Game> extends Refereed<Types> {
  /** Makes the game that shows each record that is laid. */
  show(connection: Connection<Types>): Game;
  readonly filter: MoveFilter;
}

/** What a script waits for. Once the script has been stopped, each of these throws, which ends it there. */
export interface Script {
  /** A pause, in milliseconds at normal speed, all of which the table could be seen for. */
  wait(milliseconds: number): Promise<void>;
  until<State>(store: ReadonlyStore<State>, holds: (state: State) => boolean): Promise<void>;
  /** Until the latest move has been shown. */
  shown(): Promise<void>;
  /** Makes a move after a pause, and waits until it has been shown. Says whether it was legal. */
  play(move: string, pause: number): Promise<boolean>;
}

/** The table of a lesson, a drill or a puzzle. It runs one script at a time, which waits while the table is paused. */
export class ScriptedTable<Types extends GameTypes, Game extends Presented<Types>> {
  readonly game: StoreApi<Game>;
  readonly #setup: TableSetup<Types, Game>;
  #connection: ScriptedConnection<Types>;
  #script = new AbortController();
  /** A new object for each stretch of time in which the table is seen, and null between them. */
  readonly #seen = createStore<object | null>(() => null);

  constructor(setup: TableSetup<Types, Game>, record: GameRecord) {
    this.#setup = setup;
    this.#connection = this.#connect(record);
    this.game = createStore(() => setup.show(this.#connection));
  }

  get connection(): ScriptedConnection<Types> {
    return this.#connection;
  }

  get presenter(): Presenter<Types> {
    return this.game.getState().presenter;
  }

  /** Stops the script, and lays the table afresh. */
  lay(record: GameRecord): void {
    this.close();
    this.#connection = this.#connect(record);
    this.game.setState(this.#setup.show(this.#connection), true);
    if (this.#seen.getState()) {
      this.presenter.resume();
    }
  }

  /** Starts a script in place of the one that runs. */
  run(script: (steps: Script) => Promise<void>): void {
    this.#script.abort();
    this.#script = new AbortController();
    const { signal } = this.#script;
    script(this.#stepsUntil(signal)).catch((error: unknown) => {
      if (!signal.aborted) {
        throw error;
      }
    });
  }

  resume(): void {
    this.#seen.setState({}, true);
    this.presenter.resume();
  }

  pause(): void {
    this.#seen.setState(null, true);
    this.presenter.pause();
  }

  close(): void {
    this.#script.abort();
    this.presenter.close();
    this.#connection.close();
  }

  #connect(record: GameRecord): ScriptedConnection<Types> {
    return new ScriptedConnection(openOwnRecord(this.#setup, record), workerThinker, this.#setup.filter);
  }

  #stepsUntil(signal: AbortSignal): Script {
    async function unlessStopped(work: Promise<void>): Promise<void> {
      await work;
      signal.throwIfAborted();
    }
    const steps: Script = {
      until: (store, holds) => unlessStopped(until(store, holds, signal)),
      wait: async (milliseconds) => {
        await steps.until(this.#seen, (seen) => seen !== null);
        const stretch = this.#seen.getState();
        await unlessStopped(pauseFor(milliseconds, signal));
        await ((stretch && stretch === this.#seen.getState()) || steps.wait(milliseconds));
      },
      shown: () => {
        const { length } = this.#connection.record.moves;
        return steps.until(
          this.presenter.store,
          ({ shown, holding, busy }) => shown.moveCount === length && !(holding && busy),
        );
      },
      play: async (move, pause) => {
        await steps.wait(pause);
        signal.throwIfAborted();
        const isLegal = this.#connection.perform(move);
        await steps.shown();
        return isLegal;
      },
    };
    return steps;
  }
}
