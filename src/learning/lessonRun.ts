import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Lesson, movesOf, recordAt, type Sentence, type Step } from '../lessons/lesson.ts';
import type { LessonId } from '../lessons/topics.ts';
import { isRoll } from '../referee/turnPolicy.ts';
import type { GameTypes } from '../rules/game.ts';
import type { TextKey } from '../words/texts.ts';
import { noteStep, useProgress } from './progress.ts';
import { type Presented, type Script, ScriptedTable, type TableSetup } from './scriptedTable.ts';

/** Milliseconds at normal speed: to read a sentence, to follow a pointing light, and to take in a result. */
const PAUSES = { reading: 1800, pointing: 600, result: 900 };

/** How a game's set follows a lesson's steps. */
export interface StepArranger<Game> {
  /** Arranges the set as a step begins. */
  beginStep?(game: Game, step: Step): void;
  /** Gets ready for the step's next move, or with null for none: its colour, and whether it is pointed at. */
  prepareMove(game: Game, step: Step, move: string | null): void;
  /** Where a move is wrong in a way that the step's own sentence is not about. */
  whyWrong?(move: string, asked: string): Sentence | undefined;
  /** After a wrong prediction, shows why. */
  showInside?(game: Game): void;
  untilTipped?(game: Game, script: Script): Promise<void>;
}

/** Whoever keeps a progress of their own, as a set of tasks does. */
export interface LessonFollower {
  firstStep(): number;
  /** `skipped` are the earlier steps whose tasks were left undone. */
  onStep(index: number, isLast: boolean, skipped: readonly number[]): void;
  onMistake(): void;
  onSkip(): void;
}

export interface LessonSetup<Game> extends Omit<TableSetup<GameTypes, Game>, 'filter'>, StepArranger<Game> {
  /** Answers the learner's press or prediction, or with null takes the last answer away. */
  explain(text: TextKey | null): void;
  readonly follower?: LessonFollower;
}

export interface LessonState {
  readonly index: number;
  readonly step: Step;
  readonly isLast: boolean;
  /** The step's sentence, as far as it is true for this learner. */
  readonly sentences: readonly Sentence[];
}

function asksLearner({ task }: Step): boolean {
  return task.type !== 'read' && task.type !== 'watch';
}

/** A lesson that is being taken: which step it is at, and the table that shows it. */
export class LessonRun<Game extends Presented = Presented> {
  readonly id: LessonId;
  readonly lesson: Lesson;
  readonly store: StoreApi<LessonState>;
  readonly table: ScriptedTable<GameTypes, Game>;
  readonly #setup: LessonSetup<Game>;
  /** Whether the step's prediction has been made rightly. */
  readonly #predicted = createStore(() => false);
  /** The steps whose task was put to the learner, and left undone. */
  readonly #skipped = new Set<Step>();
  /** How many moves the record had when the step began. */
  #start = 0;

  /** It goes on where it was left. */
  constructor(id: LessonId, lesson: Lesson, setup: LessonSetup<Game>) {
    const reached = setup.follower?.firstStep() ?? useProgress.getState().reached[id] ?? 0;
    const index = reached < lesson.steps.length ? reached : 0;
    this.id = id;
    this.lesson = lesson;
    this.#setup = setup;
    this.store = createStore(() => this.#stateAt(index));
    // No look waits for "Go on": the step decides how long it stays up.
    const policy = { ...setup.policy, holds: undefined };
    this.table = new ScriptedTable({ ...setup, policy, filter: (move) => this.#judge(move) }, recordAt(lesson, index));
    this.goToStep(index);
  }

  goToStep(index: number): void {
    const { table } = this;
    const [record, laid] = [recordAt(this.lesson, index), table.connection.record];
    if (laid.options !== record.options || laid.moves.join() !== record.moves.join()) {
      table.lay(record);
    }
    const state = this.#stateAt(index);
    this.#start = record.moves.length;
    this.#predicted.setState(false, true);
    this.store.setState(state, true);
    // Whoever comes back to the lesson must not be met by the praise that was held back.
    if (state.isLast || state.sentences.includes(state.step.say)) {
      noteStep(this.id, index, state.isLast);
    }
    const skipped = this.lesson.steps.flatMap((step, at) => (at < index && this.#skipped.has(step) ? [at] : []));
    this.#setup.follower?.onStep(index, state.isLast, skipped);
    if (asksLearner(state.step)) {
      this.#skipped.add(state.step);
    }
    this.#setup.explain(null);
    table.run(async (script) => {
      if ((await this.#carryOut(state.step, script)) && !state.isLast) {
        await script.wait(this.lesson.steps[index + 1]?.record ? PAUSES.result : 0);
        this.goToStep(index + 1);
      }
    });
  }

  /** Goes on, whether or not the step's task is done. */
  goOn(): void {
    const { index, step } = this.store.getState();
    if (this.#skipped.has(step)) {
      this.#setup.follower?.onSkip();
    }
    this.goToStep(index + 1);
  }

  predict(answer: string): void {
    const { task, cutaway } = this.store.getState().step;
    if (task.type !== 'predict' || this.#predicted.getState()) {
      return;
    }
    const isRight = answer === task.answer;
    this.#setup.explain(isRight ? 'learn.drill.right' : task.wrong);
    this.#predicted.setState(isRight, true);
    if (isRight) {
      return;
    }
    this.#setup.follower?.onMistake();
    if (cutaway !== false) {
      this.#setup.showInside?.(this.table.game.getState());
    }
  }

  #stateAt(index: number): LessonState {
    const { steps } = this.lesson;
    const [step, isLast] = [steps[index] ?? steps[0], index === steps.length - 1];
    return { index, step, isLast, sentences: this.#sentencesOf(step, index, isLast) };
  }

  /**
   * A sentence takes it that the learner did the task before it. After a skip, one that tells how the game or the lesson
   * came out gives way, and the next one to be read tells who made the move.
   */
  #sentencesOf(step: Step, index: number, isLast: boolean): Sentence[] {
    const skipped = this.#skippedBefore(index);
    if (!skipped) {
      return [step.say];
    }
    const isOver = this.#setup.rules.toMove(this.table.connection.state) === null;
    if (isOver || (isLast && step.task.type === 'read')) {
      return ['lesson.skipped.end'];
    }
    const followsMove = skipped === this.lesson.steps[index - 1] && movesOf(skipped.task).length > 0;
    return followsMove && !asksLearner(step) ? ['lesson.skipped.move', step.say] : [step.say];
  }

  /** The skipped step that this one goes on from, with nothing but watching between them. */
  #skippedBefore(index: number): Step | undefined {
    const { steps } = this.lesson;
    const before = steps[index - 1];
    if (!before || steps[index]?.record) {
      return undefined;
    }
    if (before.task.type === 'watch') {
      return this.#skippedBefore(index - 1);
    }
    return this.#skipped.has(before) ? before : undefined;
  }

  /** The move that a legal press makes, or null once the learner has been told why it makes none. */
  #judge(move: string): string | null {
    const {
      step: { task },
      isLast,
    } = this.store.getState();
    const refuse = (why: Sentence): null => {
      this.#setup.explain(why);
      return null;
    };
    switch (task.type) {
      case 'move': {
        const asked = task.moves[this.table.connection.record.moves.length - this.#start];
        const isAsked = asked === undefined || move === asked || (isRoll(move) && isRoll(asked));
        if (isAsked) {
          return asked ?? null;
        }
        this.#setup.follower?.onMistake();
        return refuse(task.whyNot?.[move] ?? this.#setup.whyWrong?.(move, asked) ?? task.wrong);
      }
      case 'tip':
      case 'predict':
        return refuse(`lesson.wrong.${task.type}`);
      case 'watch':
      case 'read':
        return refuse(isLast ? 'lesson.wrong.over' : 'lesson.wrong.watch');
    }
  }

  /** Sees a step's task through. Says whether the lesson then goes on by itself; otherwise it waits for Next. */
  async #carryOut(step: Step, script: Script): Promise<boolean> {
    const { task } = step;
    const game = this.table.game.getState();
    this.#setup.beginStep?.(game, step);
    this.#setup.prepareMove(game, step, task.type === 'predict' ? (task.moves[0] ?? null) : null);
    switch (task.type) {
      case 'move':
        for (const [made, move] of task.moves.entries()) {
          this.#setup.prepareMove(game, step, move);
          await script.until(game.presenter.store, ({ moveCount }) => moveCount > this.#start + made);
        }
        this.#skipped.delete(step);
        await this.#playOut(step, task.reply ?? [], script);
        return true;
      case 'tip':
        await this.#setup.untilTipped?.(game, script);
        this.#skipped.delete(step);
        return true;
      case 'predict':
        await script.until(this.#predicted, (isRight) => isRight);
        this.#skipped.delete(step);
        await (task.moves.length > 0 ? this.#playOut(step, task.moves, script) : script.wait(PAUSES.result));
        return true;
      case 'watch':
        await script.wait(PAUSES.reading);
        await this.#playOut(step, [...task.moves, ...(task.refused ? [task.refused] : [])], script);
        return false;
      case 'read':
        return false;
    }
  }

  /** Points at each move and makes it. One that the rules forbid is pressed instead, and so refused. */
  async #playOut(step: Step, moves: readonly string[], script: Script): Promise<void> {
    const game = this.table.game.getState();
    await script.shown();
    for (const move of moves) {
      this.#setup.prepareMove(game, step, move);
      if (!(await script.play(move, PAUSES.pointing))) {
        game.presenter.play(move);
      }
      this.#setup.prepareMove(game, step, null);
    }
  }
}
