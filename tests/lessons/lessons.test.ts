import { describe, expect, test } from 'vitest';
import { COURSE, COURSE_LESSONS, lessonFor } from '../../src/lessons/course.ts';
import { isBareBlock, movesOf, recordAt } from '../../src/lessons/lesson.ts';
import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { VARIATIONS } from '../../src/lessons/topics.ts';
import { freePlay } from '../../src/rules/foldalatti/freePlay.ts';
import { MODE_NAMES } from '../../src/rules/foldalatti/modes.ts';
import { GAMES } from '../../src/rules/games.ts';
import { replay } from '../../src/rules/record/replay.ts';
import { lesson as words } from '../../src/words/languages/en/lesson.ts';
import { CLAIMS, OBJECTIONS } from './claims.ts';

/** Hungarian runs a third longer, and a phone has room for three lines of about 40. */
const LONGEST_SENTENCE = 75;

const gameOf = (record) => (isBareBlock(record) ? freePlay : GAMES[record.game]);

function stateOf(record) {
  const replayed = replay(gameOf(record), record);
  expect(replayed.error).toBeUndefined();
  return replayed.value.state;
}

function playStep(lesson, index) {
  const step = lesson.steps[index];
  const record = recordAt(lesson, index);
  const game = gameOf(record);
  const states = [stateOf(record)];
  const events = movesOf(step.task).flatMap((move) => {
    const played = game.play(states.at(-1), move);
    expect(played.error, move).toBeUndefined();
    states.push(played.value.state);
    return played.value.events;
  });
  const refused = step.task.refused && game.play(states.at(-1), step.task.refused);
  const refusal = refused && (refused.detail ?? refused.error);
  return { ...step, game, states, before: states[0], after: states.at(-1), events, refusal };
}

/** The legal moves that a press could make in place of the one asked for. The page picks the colour and the roll. */
function otherMoves(game, state, asked) {
  const otherColour = { red: 'black:', black: 'red:' }[asked.split(':')[0]];
  const isPossible = (move) => (otherColour ? !move.startsWith(otherColour) && !move.startsWith('rod') : true);
  return game.legal(state).filter((move) => ![asked, 'roll', 'clear'].includes(move) && isPossible(move));
}

describe.each(Object.entries(COURSE))('%s', (_id, lesson) => {
  test.each(lesson.steps.map(({ say }, index) => [say, index]))('the engine does what %s says', (say, index) => {
    const [, topic, name] = say.split('.');
    const [read, expected] = CLAIMS[topic][name];
    expect(read(playStep(lesson, index))).toEqual(expected);
    expect(words[topic][name].length).toBeLessThanOrEqual(LONGEST_SENTENCE);
  });

  test('it ends in a game that can be played', () => {
    expect(GAMES[lesson.record.game].readOptions(lesson.play).ok).toBe(true);
    expect(['read', 'watch']).toContain(lesson.steps.at(-1).task.type);
  });
});

test.each(COURSE_LESSONS)('in %s every wrong move is answered with a reason that is true of it', (id) => {
  const lesson = COURSE[id];
  const steps = lesson.steps.map((_, index) => playStep(lesson, index)).filter(({ task }) => task.type === 'move');
  const answers = steps.flatMap((step) =>
    step.task.moves.flatMap((asked, made) =>
      otherMoves(step.game, step.states[made], asked).map((move) => {
        const reason = (step.task.whyNot?.[move] ?? step.task.wrong).split('.').at(-1);
        const { events } = step.game.play(step.states[made], move).value;
        return { move, reason, holds: OBJECTIONS[reason]?.(events, step) };
      }),
    ),
  );
  expect(answers.length).toBeGreaterThan(0);
  expect(answers.filter(({ holds }) => !holds)).toEqual([]);
});

test.each([...MODE_NAMES, ...VARIATIONS])('%s has a lesson in which the learner predicts, plays and wins', (topic) => {
  const lesson = COURSE[lessonFor(topic)];
  const { options, ending } = playStep(lesson, lesson.steps.length - 1).after;
  expect(options.mode === topic || options[topic]).toBe(true);
  expect(lesson.steps.map(({ task }) => task.type)).toEqual(expect.arrayContaining(['move', 'predict']));
  expect(`${ending.result} ${ending.reason}`).toMatch(/^(red|solved) (captives|emptyHand|look|finalCount)$/);
});

test('a record leads to the places that it is asked for, with the first player to roll', () => {
  const state = stateOf(recordLeadingTo({ red: [56, 8, 0], green: [], blue: [10] }, {}, 'blue'));
  expect(state).toMatchObject({ mover: 'blue', dice: [] });
  expect(state.pawns).toEqual({ red: [56, 8, 0, -1], green: [-1, -1, -1, -1], yellow: [], blue: [10, -1, -1, -1] });
});
