import i18next from 'i18next';
import { expect, test, vi } from 'vitest';
import { openReferee } from '../../src/connection/openReferee.ts';
import { RefereeConnection } from '../../src/connection/refereeConnection.ts';
import { learnBlock } from '../../src/lessons/foldalatti/learnBlock.ts';
import { Presenter } from '../../src/presenter/presenter.ts';
import { blockPolicy } from '../../src/referee/blockPolicy.ts';
import { ludoPolicy } from '../../src/referee/ludoPolicy.ts';
import { NO_EXTRAS } from '../../src/referee/match.ts';
import { GAMES } from '../../src/rules/games.ts';
import { BLOCK_ACTIONS, whyNoPeg } from '../../src/ui/foldalatti/actions.ts';
import { createBlockUi } from '../../src/ui/foldalatti/blockState.ts';
import { lessonUiFor } from '../../src/ui/foldalatti/learn/lessonUi.tsx';
import { LUDO_ACTIONS } from '../../src/ui/ludo/actions.ts';
import { PAGE_ACTIONS } from '../../src/ui/screens/actions.ts';
import english from '../../src/words/languages/en.ts';
import { describeRefusal } from '../../src/words/wording.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const t = await i18next.createInstance().init({ lng: 'en', resources: { en: { translation: english } } });

class Seated extends RefereeConnection {
  update() {
    return this.referee.updateFor({ seats: this.seats, assisted: true });
  }
}

/** A game as a device has it that plays these seats, or else all. */
function gameOf({ record, seats, extras }) {
  const rules = GAMES[record.game];
  const isLudo = record.game === 'ludo';
  const policy = isLudo ? ludoPolicy : blockPolicy;
  const referee = openReferee({ rules, policy }, record, { ...NO_EXTRAS, ...extras }).value;
  const connection = Object.assign(new Seated(referee), seats && { seats });
  const presenter = new Presenter(connection, { paced: false });
  return { gameUi: { rules }, connection, presenter, ui: isLudo ? null : createBlockUi(presenter) };
}

const ACTIONS = { ...PAGE_ACTIONS, ...BLOCK_ACTIONS, roll: LUDO_ACTIONS.roll };

/** What a barred action says, a lifted peg, or a move that is made by hand. */
async function answerTo(game, attempt) {
  const [how, what] = attempt.split(' ');
  if (how === 'play') {
    game.presenter.play(what);
    const { setup, refusal } = await vi.waitUntil(
      () => {
        const state = game.presenter.store.getState();
        return state.refusal && state;
      },
      { interval: 1 },
    );
    return describeRefusal(t, setup, refusal);
  }
  return how === 'lift' ? whyNoPeg(game, t, what) : ACTIONS[what].whyNot(game, t);
}

const block = (options, moves, more) => ({ record: blockRecord(options, moves, more) });
const ludo = (more) => ({
  record: { format: 1, game: 'ludo', options: { players: ['red', 'green'] }, first: 'red', moves: [], ...more },
});
const HIDDEN = { view: 'memory' };
const CAPTURE = { mode: 'capture' };
const TURNING = { mode: 'capture', turning: true };
const ENCIRCLE = { mode: 'encircle' };
const SHUT_IN = 'b1 a1 a2';
const RED_COMPUTER = { seats: { red: { level: 1 } } };

const SITUATIONS = {
  Capture: block(CAPTURE, OPENING),
  'the opening of Majority': block({ mode: 'majority' }, 'a1'),
  'Majority, ended by a look': block({ mode: 'majority' }, `${OPENING} a1 a1 look`),
  'Encircle, where red has shut itself in': block(ENCIRCLE, 'c3 b1 c2 a2 a1'),
  'Encircle, resigned': block(ENCIRCLE, 'a1', { resigned: 'red' }),
  'the computer’s rod': block(ENCIRCLE, SHUT_IN, RED_COMPUTER),
  'the other player’s rod': { ...block(ENCIRCLE, SHUT_IN), seats: ['black'] },
  'the other player’s quarter turn': { ...block(TURNING, `${OPENING} a1`), seats: ['red'] },
  'an own quarter turn': block(TURNING, `${OPENING} a1`),
  'the other player’s push': { ...block(CAPTURE, ''), seats: ['black'] },
  'a watched game': { ...block(CAPTURE, ''), seats: [] },
  'hidden Encircle': block(ENCIRCLE, 'a1', HIDDEN),
  'a hidden game, after encircling': block(ENCIRCLE, SHUT_IN, HIDDEN),
  'a hidden game, after an undo': { ...block(CAPTURE, 'a1', HIDDEN), extras: { undone: ['b1'] } },
  'a hidden game that the computer began': block(CAPTURE, 'a1', { ...HIDDEN, ...RED_COMPUTER }),
  'a hidden game, during a look': {
    ...block({ mode: 'majority' }, `${OPENING} look`, HIDDEN),
    extras: { holding: true },
  },
  'the copy of an online game': { ...block(CAPTURE, 'a1', { resigned: 'red' }), extras: { online: {} } },
  'watched Ludo': { ...ludo(), seats: [] },
  'Ludo, resigned': ludo({ resigned: 'red' }),
};

const NEEDS_SEAT = 'You need a seat in this game to do that.';

test.each([
  ['Capture', 'play rod', 'This way to play has no move with the rod.'],
  ['Capture', 'play left', 'This game is played without turning the block.'],
  ['the opening of Majority', 'play look', 'In the opening you can only push a peg into an empty hole.'],
  ['Majority, ended by a look', 'press slowPush', 'Slow push works only straight after a push.'],
  [
    'Encircle, where red has shut itself in',
    'press rod',
    'The rod is used only after a push that encircles an opposing group.',
  ],
  ['Encircle, resigned', 'press rod', 'The game is over.'],
  ['the computer’s rod', 'press rod', 'It is the computer’s turn.'],
  ['the computer’s rod', 'press hint', 'It is the computer’s turn.'],
  ['the other player’s rod', 'press rod', 'It is not your turn.'],
  ['the other player’s quarter turn', 'press left', 'It is not your turn.'],
  ['an own quarter turn', 'lift red', 'It is black’s turn, and that peg is red.'],
  ['the other player’s push', 'lift black', 'It is not your turn.'],
  ['a watched game', 'lift black', NEEDS_SEAT],
  ['a watched game', 'play a1', NEEDS_SEAT],
  ['hidden Encircle', 'press tip', 'No peeking: the pegs stay hidden until the end.'],
  ['hidden Encircle', 'press cutaway', 'No peeking: the pegs stay hidden until the end.'],
  [
    'a hidden game, after encircling',
    'press undo',
    'In a hidden game you can undo only the latest push, and only if no peg fell and it decided nothing.',
  ],
  ['a hidden game, after an undo', 'press undo', 'In a hidden game you cannot undo twice in a row.'],
  ['a hidden game that the computer began', 'press undo', 'There is nothing to undo.'],
  ['a hidden game, during a look', 'press tip', 'Remember what you see, then go on.'],
  ['the copy of an online game', 'press undo', 'The moves of an online game cannot be undone.'],
  ['watched Ludo', 'press roll', NEEDS_SEAT],
  ['Ludo, resigned', 'press roll', 'The game is over.'],
])('in %s, %s is told: %s', async (situation, attempt, sentence) => {
  expect(await answerTo(gameOf(SITUATIONS[situation]), attempt)).toBe(sentence);
});

test.each([
  ['black:b1', 'red:b1', 'lesson.wrong.colour'],
  ['rod:b1', 'red:b1', 'lesson.wrong.noRod'],
  ['red:a1', 'red:b1', undefined],
  ['red:b1', 'rod:b1', undefined],
])('in a lesson, %s in place of %s has the reason %s, or else the step’s own', (move, asked, reason) => {
  expect(lessonUiFor(learnBlock.record).whyWrong(move, asked)).toBe(reason);
});
