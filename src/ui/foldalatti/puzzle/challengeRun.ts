import { createStore, type StoreApi } from 'zustand/vanilla';
import { ScriptedConnection } from '../../../connection/scriptedConnection.ts';
import { workerThinker } from '../../../device/think.ts';
import { pauseFor } from '../../../presenter/pacing.ts';
import { stateOf } from '../../../puzzles/puzzle.ts';
import { opponentOf } from '../../../rules/foldalatti/bores.ts';
import type { BlockTypes } from '../../../rules/foldalatti/game.ts';
import { legalMoves } from '../../../rules/foldalatti/legal.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import { closeGame, createActiveGame, openOwnRecord } from '../../games/activeGame.ts';
import type { ActiveGame } from '../../games/gameUi.ts';
import { until } from '../../learn/until.ts';
import type { Wording } from '../../messages/notices.ts';
import { blockUi } from '../blockUi.ts';
import type { BlockUiStore } from '../uiState.ts';
import type { Challenge } from './challenge.ts';

/** Milliseconds at normal speed: between moves that play themselves, for a look, and to see how a line ends. */
const PAUSES = { move: 500, look: 1600, failure: 2800 };

export interface RunState {
  readonly phase: 'asking' | 'judging' | 'refuting' | 'solved';
  /** Where the learner is, or was last, to move. */
  readonly asked: BlockState;
  /** How many hints have been given for this turn. */
  readonly hints: number;
  /** Why the latest try failed. */
  readonly why: Wording | null;
}

/** Until a move is made, the status line recalls how the mode is won. */
const challengeUi: typeof blockUi = {
  ...blockUi,
  tell(t, setup, shown) {
    const { standing } = shown.view;
    return shown.moveCount === 0 && standing ? [blockUi.goal(t, standing.options)] : blockUi.tell(t, setup, shown);
  },
};

type Game = ActiveGame<BlockTypes, BlockUiStore>;

/** A challenge on the table: the learner moves, and is answered or shown why that fails. */
export class ChallengeRun {
  readonly challenge: Challenge;
  readonly store: StoreApi<RunState>;
  readonly game: StoreApi<Game>;
  #connection: ScriptedConnection<BlockTypes>;
  #hidden: boolean;
  /** How many moves were made when the learner was last asked. */
  #askedAfter: number;
  #running = new AbortController();

  constructor(challenge: Challenge, hidden: boolean) {
    this.challenge = challenge;
    this.#hidden = hidden && challenge.mayHide;
    this.#askedAfter = challenge.record.moves.length;
    this.#connection = this.#connect();
    this.store = createStore<RunState>(() => ({ phase: 'asking', asked: this.#connection.state, hints: 0, why: null }));
    this.game = createStore(() => this.#createGame());
  }

  /** Whatever was being played out is taken back. */
  resume(): void {
    this.game.getState().presenter.resume();
    if (this.store.getState().phase !== 'solved') {
      this.takeBack();
    }
  }

  pause(): void {
    this.#running.abort();
    this.game.getState().presenter.pause();
  }

  /** From memory, a failed line has muddled the block: the puzzle starts again, with a fresh look inside. */
  takeBack(): void {
    if (this.#connection.record.moves.length > this.#askedAfter) {
      if (this.#hidden) {
        this.restart(true);
        return;
      }
      this.#connection.goTo(this.#askedAfter);
    }
    this.#running.abort();
    this.#running = new AbortController();
    void this.#play(this.#running.signal);
  }

  restart(hidden: boolean): void {
    this.#running.abort();
    closeGame(this.game.getState());
    this.#hidden = hidden;
    this.#askedAfter = this.challenge.record.moves.length;
    this.#connection = this.#connect();
    this.store.setState({ phase: 'asking', hints: 0 });
    this.game.setState(this.#createGame(), true);
    this.resume();
  }

  #connect(): ScriptedConnection<BlockTypes> {
    const { record } = this.challenge;
    const learner = stateOf(record)?.mover ?? 'red';
    const seats = { [opponentOf(learner)]: { level: 4 } };
    const referee = openOwnRecord(blockUi, { ...record, seats, view: this.#hidden ? 'memory' : 'open' });
    return new ScriptedConnection(referee, workerThinker, (move) =>
      this.store.getState().phase === 'asking' && !this.#isTurnMade() ? move : null,
    );
  }

  #createGame(): Game {
    const game = createActiveGame(challengeUi, this.#connection, { paced: true });
    // Encircle is played on the top face alone.
    game.ui.setState({
      inside: this.#connection.state.options.mode === 'encircle' ? 'solid' : 'cutaway',
      guided: true,
    });
    return game;
  }

  #isTurnMade(): boolean {
    const { record, state } = this.#connection;
    return record.moves.length > this.#askedAfter && (state.phase === 'turn' || state.ending !== null);
  }

  async #play(signal: AbortSignal): Promise<void> {
    const connection = this.#connection;
    this.#askedAfter = connection.record.moves.length;
    this.store.setState({ phase: 'asking', asked: connection.state });
    await this.#playTurns(legalMoves(connection.state).includes('pass') ? ['pass'] : [], signal);
    await until(this.game.getState().presenter.store, () => this.#isTurnMade(), signal);
    if (signal.aborted) {
      return;
    }
    this.store.setState({ phase: 'judging', why: null });
    await this.#shown(signal);
    const judgement = signal.aborted ? null : await this.challenge.judge(connection.state, connection.record, signal);
    if (!judgement || signal.aborted) {
      return;
    }
    if (judgement.right) {
      await this.#playTurns(judgement.reply ? [judgement.reply] : [], signal);
      await this.#goOn(judgement.isLast || connection.state.ending !== null, signal);
    } else {
      await this.#refute(judgement.line, judgement.why, signal);
    }
  }

  async #goOn(isSolved: boolean, signal: AbortSignal): Promise<void> {
    if (signal.aborted) {
      return;
    }
    this.store.setState({ hints: 0 });
    if (isSolved) {
      this.challenge.onSolved?.();
      this.store.setState({ phase: 'solved' });
    } else {
      await this.#play(signal);
    }
  }

  async #refute(line: readonly string[], why: Wording, signal: AbortSignal): Promise<void> {
    this.store.setState({ phase: 'refuting' });
    await this.#playTurns(line, signal);
    if (!signal.aborted) {
      this.store.setState({ why });
      await pauseFor(PAUSES.failure, signal);
    }
    if (!signal.aborted) {
      this.takeBack();
    }
  }

  /** Plays whole turns, each with the rod or the quarter turn that it owes. */
  async #playTurns(turns: readonly string[], signal: AbortSignal): Promise<void> {
    const connection = this.#connection;
    for (const turn of turns) {
      for (let move: string | undefined = turn; move && !signal.aborted; move = owedIn(connection.state)) {
        await pauseFor(PAUSES.move, signal);
        if (!signal.aborted) {
          connection.perform(move);
          await this.#shown(signal);
        }
      }
    }
  }

  /** Waits until the latest move has been shown, and sets a look down after a while. */
  async #shown(signal: AbortSignal): Promise<void> {
    const { presenter } = this.game.getState();
    const { length } = this.#connection.record.moves;
    await until(
      presenter.store,
      ({ shown, holding, busy }) => shown.moveCount === length && !(holding && busy),
      signal,
    );
    if (presenter.store.getState().holding) {
      await pauseFor(PAUSES.look, signal);
      presenter.goOn();
    }
  }
}

function owedIn(state: BlockState): string | undefined {
  return state.phase === 'turn' ? undefined : legalMoves(state)[0];
}
