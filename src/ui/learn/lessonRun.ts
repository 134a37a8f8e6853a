import { createStore, type StoreApi } from 'zustand/vanilla';
import { ScriptedConnection } from '../../connection/scriptedConnection.ts';
import { workerThinker } from '../../device/think.ts';
import { type Lesson, recordAt } from '../../lessons/lesson.ts';
import type { LessonId } from '../../lessons/topics.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { closeGame, createActiveGame, openOwnRecord } from '../games/activeGame.ts';
import type { ActiveGame } from '../games/gameUi.ts';
import { explain } from '../messages/explanation.ts';
import type { LessonUi } from './lessonUi.ts';
import { noteStep } from './progress.ts';
import { type Attempt, carryOut, judgePress, pause } from './tasks.ts';

type LessonTable = Pick<Attempt, 'game' | 'connection'>;

/** A lesson that is being taken: which step it is at, and the game that shows it. */
export class LessonRun {
  readonly id: LessonId;
  readonly lesson: Lesson;
  readonly lessonUi: LessonUi;
  readonly attempt: StoreApi<Attempt>;
  readonly game: StoreApi<ActiveGame>;
  #leavingStep = new AbortController();

  constructor(id: LessonId, lesson: Lesson, lessonUi: LessonUi, index: number) {
    this.id = id;
    this.lesson = lesson;
    this.lessonUi = lessonUi;
    const table = this.#openTable(recordAt(lesson, index));
    this.attempt = createStore(() => this.#attemptAt(index, table));
    this.game = createStore(() => table.game);
  }

  /** The step starts from its beginning. */
  resume(): void {
    void this.goToStep(this.attempt.getState().index);
  }

  pause(): void {
    this.#leavingStep.abort();
    this.game.getState().presenter.pause();
  }

  async goToStep(index: number): Promise<void> {
    this.#leavingStep.abort();
    this.#leavingStep = new AbortController();
    const attempt = this.#attemptAt(index, this.#tableFor(recordAt(this.lesson, index)));
    const { game, signal, isLast } = attempt;
    this.attempt.setState(attempt, true);
    this.game.setState(game, true);
    game.presenter.resume();
    noteStep(this.id, index, isLast);
    explain(null);
    const goesOn = await carryOut(attempt);
    if (goesOn && this.lesson.steps[index + 1]?.record) {
      await pause('result', signal);
    }
    if (goesOn && !isLast && !signal.aborted) {
      void this.goToStep(index + 1);
    }
  }

  #attemptAt(index: number, { game, connection }: LessonTable): Attempt {
    const { steps } = this.lesson;
    return {
      game,
      connection,
      index,
      step: steps[index] ?? steps[0],
      isLast: index === steps.length - 1,
      lessonUi: this.lessonUi,
      start: connection.record.moves.length,
      predicted: createStore(() => false),
      signal: this.#leavingStep.signal,
    };
  }

  /** The table is laid afresh only if it does not already show this record. */
  #tableFor(record: GameRecord): LessonTable {
    const table = this.attempt.getState();
    const laid = table.connection.record;
    if (laid.options === record.options && laid.moves.join() === record.moves.join()) {
      return table;
    }
    closeGame(table.game);
    return this.#openTable(record);
  }

  #openTable(record: GameRecord): LessonTable {
    const { gameUi, paced } = this.lessonUi;
    // No look waits for "Go on": the step decides how long it stays up.
    const referee = openOwnRecord({ ...gameUi, policy: { ...gameUi.policy, holds: undefined } }, record);
    const connection = new ScriptedConnection(referee, workerThinker, (move) =>
      judgePress(this.attempt.getState(), move),
    );
    return { connection, game: createActiveGame(gameUi, connection, { paced }) };
  }
}

export interface LessonProps {
  readonly run: LessonRun;
}
