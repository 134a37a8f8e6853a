import i18next from 'i18next';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { ScriptedConnection } from '../../../connection/scriptedConnection.ts';
import { drawLot } from '../../../device/chance.ts';
import { workerThinker } from '../../../device/think.ts';
import { type Drill, type DrillAnswer, LEVELS, makeDrill } from '../../../drills/drill.ts';
import { type DrillTypes, drillBlock } from '../../../drills/drillBlock.ts';
import { afterAnswer } from '../../../drills/ladder.ts';
import { pauseFor } from '../../../presenter/pacing.ts';
import { makePush } from '../../../rules/foldalatti/legal.ts';
import { FORMAT } from '../../../rules/record/record.ts';
import { closeGame, createActiveGame, openOwnRecord } from '../../games/activeGame.ts';
import type { ActiveGame, GameUi } from '../../games/gameUi.ts';
import { until } from '../../learn/until.ts';
import { explain } from '../../messages/explanation.ts';
import { bareBlockUi } from '../blockUi.ts';
import { usePractice } from '../learn/practice.ts';
import type { BlockUiStore } from '../uiState.ts';

/** Milliseconds at normal speed, in which to commit a push to memory. */
const PAUSE = 550;

const drillUi: GameUi<DrillTypes, BlockUiStore> = {
  ...bareBlockUi,
  rules: drillBlock,
  policy: { optionsIn: () => ({}), hiding: { revealedNothing: () => false, isMidTurn: () => false } },
  tell(t, setup, shown) {
    const [event] = shown.events;
    return event?.type === 'turned' ? [t(`learn.drill.turned.${event.direction}`)] : bareBlockUi.tell(t, setup, shown);
  },
};

export interface DrillState {
  readonly phase: 'ready' | 'watching' | 'asking' | 'checking' | 'checked';
  readonly level: number;
  readonly drill: Drill;
  readonly given: DrillAnswer | null;
}

type Game = ActiveGame<DrillTypes, BlockUiStore>;

function freshDrill(): DrillState {
  const { level } = usePractice.getState().drill;
  return { phase: 'ready', level, drill: makeDrill(LEVELS[level] ?? LEVELS[0], drawLot), given: null };
}

function connect(): ScriptedConnection<DrillTypes> {
  const referee = openOwnRecord(drillUi, {
    format: FORMAT,
    game: 'foldalatti',
    options: {},
    view: 'memory',
    moves: [],
  });
  return new ScriptedConnection(referee, workerThinker, () => {
    explain(i18next.t('learn.drill.noPush'));
    return null;
  });
}

function createGame(connection: ScriptedConnection<DrillTypes>): Game {
  const game = createActiveGame(drillUi, connection, { paced: true });
  // A hidden block stays shut whatever this says, and so parts only when it is opened.
  game.ui.setState({ inside: 'cutaway', guided: true });
  return game;
}

/** Drill after drill: pushes to watch, one question, and the block opened to check. */
export class DrillRun {
  readonly store: StoreApi<DrillState> = createStore(freshDrill);
  #connection = connect();
  readonly game: StoreApi<Game> = createStore(() => createGame(this.#connection));
  #running = new AbortController();

  /** Pushes that were broken off cannot be remembered, so they count for nothing. */
  resume(): void {
    const { phase } = this.store.getState();
    if (phase === 'watching' || phase === 'checking') {
      this.#lay();
    }
    this.#running = new AbortController();
    this.game.getState().presenter.resume();
  }

  pause(): void {
    this.#running.abort();
    this.game.getState().presenter.pause();
  }

  async start(): Promise<void> {
    if (this.store.getState().phase !== 'ready') {
      this.#lay();
    }
    const { moves, hole } = this.store.getState().drill;
    this.store.setState({ phase: 'watching' });
    if (await this.#playOut(moves)) {
      this.game.getState().ui.setState({ lit: { top: [hole], under: [] } });
      this.store.setState({ phase: 'asking' });
    }
  }

  async answer(given: DrillAnswer): Promise<void> {
    const { question, hole, answer } = this.store.getState().drill;
    const { hand } = this.#connection.state;
    usePractice.setState(({ drill }) => ({ drill: afterAnswer(drill, given === answer) }));
    this.store.setState({ phase: 'checking', given });
    const push = question === 'falls' ? [makePush(hole, hand.red > 0 ? 'red' : 'black')] : [];
    if (await this.#playOut([...push, 'open'])) {
      this.store.setState({ phase: 'checked' });
    }
  }

  #lay(): void {
    closeGame(this.game.getState());
    this.#connection = connect();
    const game = createGame(this.#connection);
    this.store.setState(freshDrill());
    this.game.setState(game, true);
    game.presenter.resume();
  }

  /** Says whether it ran to its end. */
  async #playOut(moves: readonly string[]): Promise<boolean> {
    const { signal } = this.#running;
    for (const move of moves) {
      await pauseFor(PAUSE, signal);
      if (signal.aborted) {
        return false;
      }
      this.#connection.perform(move);
      await until(this.game.getState().presenter.store, ({ busy }) => !busy, signal);
    }
    return !signal.aborted;
  }
}
