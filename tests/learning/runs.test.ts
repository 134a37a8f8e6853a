import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ChallengeRun } from '../../src/learning/challengeRun.ts';
import { listedChallenge } from '../../src/learning/challenges.ts';
import { DrillRun } from '../../src/learning/drillRun.ts';
import { LessonRun } from '../../src/learning/lessonRun.ts';
import { usePractice, useProgress } from '../../src/learning/progress.ts';
import { ScriptedTable } from '../../src/learning/scriptedTable.ts';
import { COURSE, COURSE_LESSONS } from '../../src/lessons/course.ts';
import { isBareBlock, movesOf, recordAt } from '../../src/lessons/lesson.ts';
import { Presenter } from '../../src/presenter/presenter.ts';
import { puzzlesOf } from '../../src/puzzles/collection.ts';
import { blockPolicy, freePlayPolicy } from '../../src/referee/blockPolicy.ts';
import { ludoPolicy } from '../../src/referee/ludoPolicy.ts';
import { freePlay } from '../../src/rules/foldalatti/freePlay.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import english from '../../src/words/languages/en.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';

const BLOCK = { rules: foldalatti, policy: blockPolicy };
const show = (connection) => ({ presenter: new Presenter(connection, { paced: true }) });
const movesOn = ({ connection }) => connection.record.moves;
const rest = () => vi.runAllTimersAsync();

async function press(table, move) {
  table.presenter.play(move);
  await rest();
}

beforeEach(() => {
  vi.useFakeTimers();
  useProgress.setState(useProgress.getInitialState());
  usePractice.setState(usePractice.getInitialState());
});
afterEach(() => vi.useRealTimers());

describe('a scripted table', () => {
  function playing(moves) {
    const table = new ScriptedTable({ ...BLOCK, show, filter: () => null }, blockRecord({ mode: 'capture' }, ''));
    table.run(async (script) => {
      for (const move of moves) {
        await script.play(move, 1000);
      }
    });
    return table;
  }

  test('plays nothing until it is seen, and a pause that was covered starts again', async () => {
    const table = playing(['a1', 'b1']);
    await rest();
    expect(movesOn(table)).toEqual([]);

    table.resume();
    await vi.advanceTimersByTimeAsync(900);
    table.pause();
    await rest();
    table.resume();
    await vi.advanceTimersByTimeAsync(900);
    expect(movesOn(table)).toEqual([]);
    await rest();
    expect(movesOn(table)).toEqual(['a1', 'b1']);
  });

  test.each([
    ['another script', (table) => table.run(async () => {}), []],
    ['another record', (table) => table.lay(blockRecord({ mode: 'capture' }, 'c3')), ['c3']],
    ['closing', (table) => table.close(), []],
  ])('%s ends the script that runs', async (_name, interrupt, expected) => {
    const table = playing(['a1', 'b1']);
    table.resume();
    await vi.advanceTimersByTimeAsync(900);
    interrupt(table);
    await rest();
    expect(movesOn(table)).toEqual(expected);
  });
});

describe('a lesson', () => {
  function take(id) {
    const lesson = COURSE[id];
    const ofBlock = isBareBlock(lesson.record) ? { rules: freePlay, policy: freePlayPolicy } : BLOCK;
    const refereed = lesson.record.game === 'ludo' ? { rules: ludo, policy: ludoPolicy } : ofBlock;
    const explain = vi.fn();
    const run = new LessonRun(id, lesson, { ...refereed, show, explain, prepareMove() {} });
    run.table.resume();
    return { run, lesson, explain, step: () => run.store.getState() };
  }

  test.each(Object.keys(COURSE))('%s runs to its end for a learner who does as asked', async (id) => {
    const { run, lesson, step } = take(id);
    await rest();
    while (!step().isLast) {
      const { index } = step();
      const { task } = step().step;
      if (task.type === 'move') {
        for (const move of task.moves) {
          await press(run.table, move.replace(/^roll:.*/, 'roll'));
        }
      } else if (task.type === 'predict') {
        run.predict(task.answer);
      } else {
        expect(movesOn(run.table)).toEqual([...recordAt(lesson, index).moves, ...movesOf(task)]);
        run.goToStep(index + 1);
      }
      await rest();
      expect(step().index).toBeGreaterThan(index);
      expect(step().sentences).toEqual([step().step.say]);
    }
    expect(movesOn(run.table)).toEqual([...recordAt(lesson, step().index).moves, ...movesOf(step().step.task)]);
    expect(useProgress.getState().done).toEqual([id]);
  });

  test.each(COURSE_LESSONS)('%s credits nothing to a learner who skips through it', async (id) => {
    const { run, step } = take(id);
    while (!step().isLast) {
      run.goToStep(step().index + 1);
      await rest();
      const said = step().sentences.map((key) => key.split('.').reduce((texts, part) => texts[part], english));
      expect(said.join(' ')).not.toMatch(/you win[!,]|and win!|you (have )?won|solved in|^(yes|right)[,!]/i);
    }
  });

  test('says who made a skipped move, and praises a win that the learner goes back for', async () => {
    const ludoLesson = take('learnLudo');
    ludoLesson.run.goToStep(3);
    ludoLesson.run.goToStep(4);
    expect(ludoLesson.step().sentences).toEqual(['lesson.skipped.move', 'lesson.learnLudo.captured']);

    const { run, step } = take('learnCapture');
    run.goToStep(4);
    run.goToStep(5);
    expect(step().sentences).toEqual(['lesson.skipped.end']);
    run.goToStep(4);
    await rest();
    await press(run.table, 'a3');
    expect(step().sentences).toEqual(['lesson.learnCapture.end']);
  });

  test('tells of a skipped move only once', () => {
    const { run, step } = take('learnEncircle');
    const told = [1, 2].map((index) => {
      run.goToStep(index);
      return step().sentences.includes('lesson.skipped.move');
    });
    expect(told).toEqual([true, false]);
  });

  test('takes Skip for no skip once the learner’s own move is made', async () => {
    const { run, step } = take('learnKnockout');
    const last = run.lesson.steps.length - 1;
    run.goToStep(last - 1);
    await rest();
    run.table.presenter.play('b1');
    await vi.advanceTimersByTimeAsync(100);
    expect(step().index).toBe(last - 1);
    run.goToStep(last);
    expect(step().sentences).toEqual(['lesson.learnKnockout.end']);
  });

  test('answers a wrong move and a wrong prediction, plays neither, and goes on where it was left', async () => {
    const { run, lesson, explain, step } = take('learnCapture');
    const moving = lesson.steps.findLastIndex(({ task }) => task.type === 'move');
    run.goToStep(moving);
    await rest();
    const { task } = step().step;
    const wrong = run.table.presenter.store.getState().legal.find((move) => move !== task.moves[0]);
    await press(run.table, wrong);
    expect(explain).toHaveBeenLastCalledWith(task.whyNot?.[wrong] ?? task.wrong);
    expect(movesOn(run.table)).toEqual(recordAt(lesson, moving).moves);

    const predicting = lesson.steps.findIndex(({ task }) => task.type === 'predict');
    run.goToStep(predicting);
    const question = step().step.task;
    run.predict(question.choices.find((choice) => choice !== question.answer));
    await rest();
    expect(explain).toHaveBeenLastCalledWith(question.wrong);
    expect(take('learnCapture').step().index).toBe(predicting);
  });
});

describe('a drill', () => {
  function begin() {
    const onPush = vi.fn();
    const run = new DrillRun(show, onPush);
    run.table.resume();
    run.start();
    return { run, onPush, state: () => run.store.getState() };
  }

  test('shows its pushes, takes none from the learner, and counts one answer', async () => {
    const { run, onPush, state } = begin();
    await rest();
    await press(run.table, 'red:a1');
    expect([state().phase, movesOn(run.table), onPush.mock.calls.length]).toEqual(['asking', state().drill.moves, 1]);

    run.answer(state().drill.answer);
    run.answer(state().drill.answer);
    await rest();
    expect([state().phase, movesOn(run.table).at(-1)]).toEqual(['checked', 'open']);
    expect(usePractice.getState().drill.streak).toBe(1);
  });

  test('waits while it is covered, and starts afresh if it is broken off', async () => {
    const { run, state } = begin();
    run.table.pause();
    await rest();
    expect([state().phase, movesOn(run.table)]).toEqual(['watching', []]);

    run.breakOff();
    run.table.resume();
    await rest();
    expect([state().phase, movesOn(run.table)]).toEqual(['ready', []]);
  });
});

describe('a puzzle', () => {
  const puzzle = puzzlesOf('capture').find(({ within }) => within === 2);

  async function open() {
    const run = new ChallengeRun(listedChallenge(puzzle, false), show);
    run.table.resume();
    await rest();
    return { run, state: () => run.store.getState() };
  }

  test('answers a right move with a defence, and notes the win', async () => {
    const { run, state } = await open();
    await press(run.table, puzzle.answers[0]);
    expect([state().phase, movesOn(run.table).length, usePractice.getState().solved]).toEqual(['asking', 2, []]);

    await press(run.table, run.challenge.rightMove(state().asked));
    expect([state().phase, usePractice.getState().solved]).toEqual(['solved', [puzzle.id]]);
  });

  async function solve({ run, state }) {
    while (state().phase !== 'solved') {
      await press(run.table, run.challenge.rightMove(state().asked));
    }
  }

  test.each(['askHint', 'noteHelp'])(
    'remembers %s through a new start, until it is solved and begun again',
    async (help) => {
      const opened = await open();
      const { run, state } = opened;
      run[help]();
      run.restart();
      await rest();
      await solve(opened);
      expect([state().helped, usePractice.getState().solved]).toEqual([true, [puzzle.id]]);

      run.restart();
      await rest();
      await solve(opened);
      run.noteHelp();
      expect(state().helped).toBe(false);
    },
  );

  test('shows why a wrong move fails, not while it is covered, and takes it back', async () => {
    const { run, state } = await open();
    const wrong = run.table.presenter.store.getState().legal.find((move) => !puzzle.answers.includes(move));
    run.table.presenter.play(wrong);
    await vi.waitFor(() => expect(state().phase).toBe('refuting'), { interval: 1 });
    run.table.pause();
    await rest();
    expect([state().phase, movesOn(run.table)]).toEqual(['refuting', [wrong]]);

    run.table.resume();
    await rest();
    expect([state().phase, movesOn(run.table)]).toEqual(['asking', []]);
    expect(state().why).not.toBeNull();
  });
});
