import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Connection } from '../connection/connection.ts';
import { stateOf } from '../puzzles/puzzle.ts';
import { blockPolicy } from '../referee/blockPolicy.ts';
import { opponentOf } from '../rules/foldalatti/bores.ts';
import { type BlockTypes, foldalatti } from '../rules/foldalatti/game.ts';
import { legalMoves } from '../rules/foldalatti/legal.ts';
import type { BlockState } from '../rules/foldalatti/state.ts';
import type { GameRecord } from '../rules/record/record.ts';
import type { Wording } from '../words/texts.ts';
import type { Challenge, Judgement } from './challenges.ts';
import { usePractice } from './progress.ts';
import { type Presented, type Script, ScriptedTable } from './scriptedTable.ts';

/** Milliseconds at normal speed: between moves that play themselves, for a look, and to see how a line ends. */
const PAUSES = { move: 500, look: 1600, failure: 2800 };

/** For one turn: the idea, and then the hole. */
const MOST_HINTS = 2;

export interface ChallengeState {
  readonly phase: 'asking' | 'judging' | 'refuting' | 'solved';
  /** Where the learner is, or was last, to move. */
  readonly asked: BlockState;
  /** How many hints have been given for this turn. */
  readonly hints: number;
  /** A hint was given, or the analysis opened, at some time since the puzzle was begun. */
  readonly helped: boolean;
  /** Why the latest try failed. */
  readonly why: Wording | null;
}

function owedIn(state: BlockState): string | undefined {
  return state.phase === 'turn' ? undefined : legalMoves(state)[0];
}

/** A challenge on the table: the learner moves, and is answered or shown why that fails. */
export class ChallengeRun<Game extends Presented<BlockTypes> = Presented<BlockTypes>> {
  readonly challenge: Challenge;
  readonly store: StoreApi<ChallengeState>;
  readonly table: ScriptedTable<BlockTypes, Game>;
  readonly #firstTurns: number;
  /** How many moves were made when the learner was last asked. */
  #askedAfter = 0;

  constructor(challenge: Challenge, show: (connection: Connection<BlockTypes>) => Game) {
    const filter = (move: string): string | null =>
      this.store.getState().phase === 'asking' && !this.#isTurnMade() ? move : null;
    this.challenge = challenge;
    const record = this.#record(challenge.mayHide && usePractice.getState().hidden);
    this.table = new ScriptedTable({ rules: foldalatti, policy: blockPolicy, show, filter }, record);
    this.#firstTurns = this.table.connection.state.turns;
    this.store = createStore<ChallengeState>(() => ({
      phase: 'asking',
      asked: this.table.connection.state,
      hints: 0,
      helped: false,
      why: null,
    }));
    this.#ask();
  }

  /** Whether the learner has found a right turn, and is asked for the next. */
  get isUnderWay(): boolean {
    return this.store.getState().asked.turns > this.#firstTurns;
  }

  /** Whether it is played from memory. */
  get isHidden(): boolean {
    return this.table.connection.record.view === 'memory';
  }

  /** The choice holds for later puzzles too. */
  setHidden(hidden: boolean): void {
    usePractice.setState({ hidden });
    this.store.setState({ why: null });
    this.restart(hidden);
  }

  askHint(): void {
    const { hints } = this.store.getState();
    if (hints < MOST_HINTS) {
      this.store.setState({ hints: hints + 1 });
      this.noteHelp();
    }
  }

  /** Help that comes after the solution takes nothing from it. */
  noteHelp(): void {
    if (this.store.getState().phase !== 'solved') {
      this.store.setState({ helped: true });
      this.challenge.onHelped?.();
    }
  }

  /** From memory, a failed line has muddled the block: the puzzle starts again, with a fresh look inside. */
  takeBack(): void {
    if (this.isHidden) {
      this.restart();
    } else {
      this.table.connection.goTo(this.#askedAfter);
      this.#ask();
    }
  }

  restart(hidden = this.isHidden): void {
    this.table.lay(this.#record(hidden));
    this.store.setState(({ phase, helped }) => ({ hints: 0, helped: helped && phase !== 'solved' }));
    this.#ask();
  }

  #record(hidden: boolean): GameRecord {
    const { record } = this.challenge;
    const seats = { [opponentOf(stateOf(record)?.mover ?? 'red')]: { level: 4 } };
    return { ...record, seats, view: hidden ? 'memory' : 'open' };
  }

  #isTurnMade(): boolean {
    const { record, state } = this.table.connection;
    return record.moves.length > this.#askedAfter && (state.phase === 'turn' || state.ending !== null);
  }

  #ask(): void {
    const { connection, presenter } = this.table;
    this.#askedAfter = connection.record.moves.length;
    this.store.setState({ phase: 'asking', asked: connection.state });
    this.table.run(async (script) => {
      await this.#playTurns(legalMoves(connection.state).includes('pass') ? ['pass'] : [], script);
      await script.until(presenter.store, () => this.#isTurnMade());
      this.store.setState({ phase: 'judging', why: null });
      this.challenge.onTried?.([...connection.record.moves]);
      await this.#shown(script);
      await this.#answer(this.challenge.judge(connection.state), script);
    });
  }

  async #answer(judgement: Judgement, script: Script): Promise<void> {
    if (!judgement.right) {
      this.store.setState({ phase: 'refuting' });
      await this.#playTurns(judgement.line, script);
      this.store.setState({ why: judgement.why });
      await script.wait(PAUSES.failure);
      this.takeBack();
      return;
    }
    await this.#playTurns(judgement.reply ? [judgement.reply] : [], script);
    this.store.setState({ hints: 0 });
    if (this.table.connection.state.ending) {
      // The reply may have been the game's last move.
      this.challenge.onTried?.([...this.table.connection.record.moves]);
      this.challenge.onSolved?.();
      this.store.setState({ phase: 'solved' });
    } else {
      this.#ask();
    }
  }

  /** Plays whole turns, each with the rod or the quarter turn that it owes. */
  async #playTurns(turns: readonly string[], script: Script): Promise<void> {
    for (const turn of turns) {
      for (let move: string | undefined = turn; move; move = owedIn(this.table.connection.state)) {
        await script.play(move, PAUSES.move);
        await this.#shown(script);
      }
    }
  }

  /** Waits until the latest move has been shown, and sets a look down after a while. */
  async #shown(script: Script): Promise<void> {
    const { presenter } = this.table;
    await script.shown();
    if (presenter.store.getState().holding) {
      await script.wait(PAUSES.look);
      presenter.goOn();
    }
  }
}
