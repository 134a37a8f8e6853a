import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { ludo } from '../../src/rules/ludo/game.ts';
import { PRESETS } from '../../src/rules/ludo/options.ts';
import en from '../../src/words/languages/en.ts';
import { describe } from '../../src/words/ludo/describe.ts';
import { nameMove } from '../../src/words/ludo/moveWords.ts';
import { explainMisplaced, explainStuck } from '../../src/words/ludo/reasons.ts';
import { storyOf } from '../../src/words/ludo/story.ts';
import { tell } from '../../src/words/ludo/tell.ts';
import { after, position } from '../rules/ludo/positions.ts';
import { randomGame } from '../rules/ludo/randomGames.ts';

const t = await createInstance().init({
  lng: 'en',
  resources: { en: { translation: en } },
  interpolation: { escapeValue: false },
});
const SETUP = { seats: { red: { name: 'Anna' }, green: { name: 'Béla' } } };

/** Without the marks that keep a name's direction of writing to itself. */
const plain = (sentences) => sentences.join(' ').replace(/[\u2066-\u2069]/g, '');

/** What the page says of the last of these moves. */
function told(options, places, moves) {
  const line = moves.split(' ');
  const { state, events } = ludo.play(after(position(options, places), ...line.slice(0, -1)), line.at(-1)).value;
  return plain(tell(t, SETUP, { events, view: ludo.view(state), moveCount: 9 }));
}

test.each([
  [
    { finish: 'exact' },
    { red: [54, 10] },
    'roll:5 10+5',
    'Anna moved 5 squares. One pawn needs exactly 2 to get home.',
  ],
  [
    { finish: 'exact' },
    { red: [54] },
    'roll:5 pass',
    'Anna cannot move. A pawn needs the exact number to reach the house. It needs exactly 2.',
  ],
  [{ finish: 'exact', dice: 'split' }, { red: [54, 10] }, 'roll:2,5 10+5', 'Anna moved 5 squares.'],
  [
    { finish: 'exact', dice: 'split' },
    { red: [54, 10] },
    'roll:2,5 10+2 12+5',
    'Anna moved 5 squares. One pawn needs exactly 2 to get home.',
  ],
  [{ board: 40 }, { red: [39, 41, 10] }, 'roll:5 10+5', 'Anna moved 5 squares. One pawn needs 1, 3, or 4 to get home.'],
  [
    { ownSquare: 'blockade' },
    { red: [12, 2], green: [1, 1] },
    'roll:3 2+3',
    'Anna moved 3 squares. A blockade holds one pawn back.',
  ],
  [
    { ownSquare: 'blockade' },
    { red: [2], green: [39, 39] },
    'roll:6 2+6',
    'Anna moved 6 squares. A blockade on the start square keeps a pawn from entering.',
  ],
  [
    { finish: 'bounce' },
    { red: [54, 2] },
    'roll:4 2+4',
    'Anna moved 4 squares. One pawn would only bounce back to where it stands.',
  ],
  [
    { finish: 'bounce', dice: 'sum' },
    { red: [54, 2] },
    'roll:4,5 2+9',
    'Anna moved 9 squares. One pawn would bounce right off the garden path.',
  ],
  [{}, { red: [54] }, 'roll:5 54+5', 'Anna brought a pawn home. It needed only 2, but a higher roll counts too.'],
  [{}, { red: [54] }, 'roll:2 54+2', 'Anna brought a pawn home.'],
  [
    { safeSquares: true },
    { red: [18], green: [8] },
    'roll:3 18+3',
    'Anna moved 3 squares. Béla’s pawn is safe on the star.',
  ],
  [
    { safeStart: true },
    { red: [10], green: [0] },
    'roll:3 10+3',
    'Anna moved 3 squares. Béla’s pawn is safe on its start square.',
  ],
  [
    { teams: true },
    { red: [25], yellow: [2] },
    'roll:3 25+3',
    'Anna moved 3 squares. Partners do not capture each other.',
  ],
  [{}, { red: [12], green: [2] }, 'roll:3 12+3', 'Anna moved 3 squares. Anna captured Béla’s pawn.'],
  [
    { ownSquare: 'share' },
    { red: [12], green: [2, 2] },
    'roll:3 12+3',
    'Anna moved 3 squares. Anna captured two of Béla’s pawns.',
  ],
  [
    { mustCapture: true },
    { red: [12, 3], green: [2] },
    'roll:3 12+3',
    'Anna moved 3 squares. Anna captured Béla’s pawn. A capture must be made when there is one.',
  ],
  [{ mustCapture: true }, { red: [12], green: [2] }, 'roll:3 12+3', 'Anna moved 3 squares. Anna captured Béla’s pawn.'],
  [
    PRESETS.family,
    { red: [7] },
    'roll:6 enter',
    'Anna entered a pawn. A pawn must enter when one can. Entering earns another roll.',
  ],
  [
    PRESETS.family,
    { red: [7, 0] },
    'roll:2 0+2',
    'Anna moved 2 squares. While pawns wait in the yard, the pawn on the start square must move off it.',
  ],
  [
    PRESETS.family,
    { red: [42, 39] },
    'roll:3 pass',
    'Anna cannot move. A pawn may not land on its own colour. It needs 1, 2, or 4 to get home.',
  ],
  [
    PRESETS.family,
    { red: [42, 39] },
    'roll:5 pass',
    'Anna cannot move. No pawn may pass the last house square. It needs 1, 2, or 4.',
  ],
  [PRESETS.family, { red: [42] }, 'roll:3 pass', 'Anna cannot move. A pawn needs a six to leave the yard.'],
  [
    {},
    { red: [0] },
    'roll:6 0+6',
    'Anna moved 6 squares. The six cannot bring a pawn out: one of its colour is on the start square.',
  ],
  [
    { ownSquare: 'share' },
    { red: [0, 0] },
    'roll:6 0+6',
    'Anna moved 6 squares. The six cannot bring a pawn out: two of its colour are on the start square.',
  ],
  [{ pawns: 2 }, { red: [0, 9] }, 'roll:6 0+6', 'Anna moved 6 squares.'],
  [PRESETS.family, {}, 'roll:2 pass', 'Anna has no six yet.'],
  [PRESETS.family, {}, 'roll:2 pass roll:3 pass roll:4 pass', 'Anna had no six in three tries.'],
  [PRESETS.family, { red: [38] }, 'roll:3 38+3', 'Anna brought a pawn home.'],
  [PRESETS.family, { red: [40] }, 'roll:2 40+2', 'Anna moved 2 squares.'],
])('%j, %j, %s: %s', (options, places, moves, sentences) => {
  expect(told(options, places, moves)).toBe(sentences);
});

test('a pawn that cannot move names the duty that bars it, or the number that it needs', () => {
  const view = ludo.view(after(position(PRESETS.family, { red: [7, 42] }), 'roll:6'));
  expect(view.stuck.map((pawn) => explainStuck(t, view, 'red', pawn))).toEqual([
    'A pawn must enter when one can.',
    'No pawn may pass the last house square. It needs exactly 1.',
  ]);
});

test('a hint names no square, since the board shows no numbers', () => {
  const view = ludo.view(after(position({}, { red: [17] }), 'roll:4'));
  expect(nameMove(t, '17+4', view)).toBe('move the marked pawn 4 squares');
});

test('the 40-square board is put into words by its own squares', () => {
  const view = ludo.view(position({ board: 40, players: ['red', 'green'] }, { red: [43, 39], green: [35] }));
  expect(
    describe(t, { setup: SETUP, shown: { view } })
      .slice(0, 3)
      .map((part) => plain([part])),
  ).toEqual([
    'Anna plays red, marked with a heart, and starts on square 1. 2 pawns wait in the yard. A pawn is on square 40, one step from the house. A pawn is home, on house square 4.',
    'Béla plays green, marked with a triangle, and starts on square 11. 3 pawns wait in the yard. A pawn is on square 6, 5 steps from the house.',
    'The track’s squares are numbered clockwise from 1 to 40. Each house has four squares, and the fourth is the innermost.',
  ]);
});

test('no pass is explained by a pawn that is home, and every six that cannot enter says why', () => {
  const options = ludo.readOptions({ ...PRESETS.family, players: ['red', 'green'] }).value;
  const steps = Array.from({ length: 30 }, (_, seed) => [...randomGame(options, seed)]).flat();
  const words = ({ state, events }) => plain(tell(t, SETUP, { events, view: ludo.view(state), moveCount: 9 }));
  const passes = steps.filter(
    ({ move, before }) => move === 'pass' && before.pawns[before.mover].some((place) => place >= 40),
  );
  const sixes = steps.filter(
    ({ before }) =>
      before.dice[0] === 6 && before.pawns[before.mover].includes(-1) && !ludo.legal(before).includes('enter'),
  );
  expect(Math.min(passes.length, sixes.length)).toBeGreaterThan(20);
  for (const step of passes) {
    const places = step.before.pawns[step.before.mover];
    const leading = Math.max(...places.filter((place) => place < 40));
    const numbers = /It needs (.*?)\./.exec(words(step))?.[1].match(/\d+/g) ?? [];
    const getsHome = (number) =>
      [40, 41, 42, 43].includes(leading + Number(number)) && !places.includes(leading + Number(number));
    expect(
      numbers.filter((number) => !getsHome(number)),
      words(step),
    ).toEqual([]);
    expect(/six/.test(words(step).replace(/A six earns.*|The six.*/, '')), words(step)).toBe(leading === -1);
  }
  expect(sixes.map(words).filter((said) => !said.includes('The six cannot bring a pawn out'))).toEqual([]);
});

test.each([
  [{}, { red: [4] }, '', ['red', 4], 7, 'Roll first.'],
  [{}, { red: [4], green: [2] }, 'roll:3', ['green', 2], 5, 'That pawn belongs to Béla.'],
  [{}, { red: [4] }, 'roll:3', ['red', 4], 9, 'That is 5 squares on, and this pawn moves 3.'],
  [
    { dice: 'split' },
    { red: [4] },
    'roll:3,2',
    ['red', 4],
    5,
    'That is one square on, and this pawn moves 2, 3, or 5.',
  ],
  [{}, { red: [4] }, 'roll:3', ['red', 4], 1, 'That is not ahead on this pawn’s way. Put it on a marked square.'],
  [{}, { red: [4] }, 'roll:3', ['red', 4], null, 'That is not ahead on this pawn’s way. Put it on a marked square.'],
  [{}, { red: [4] }, 'roll:3', ['red', -1], 0, 'A pawn needs a six to leave the yard.'],
  [{}, { red: [4] }, 'roll:6', ['red', -1], 6, 'A pawn from the yard goes onto its start square.'],
  [
    { dice: 'sum' },
    { red: [4] },
    'roll:4,2',
    ['red', -1],
    0,
    'A pawn needs a six to leave the yard. It must be on one die.',
  ],
  [{}, { red: [4, 7] }, 'roll:3', ['red', 4], 7, 'A pawn may not land on its own colour.'],
  [{ dice: 'split' }, { red: [4, 7] }, 'roll:3,2', ['red', 4], 7, 'A pawn may not land on its own colour.'],
  [
    { ownSquare: 'stopShort' },
    { red: [4, 7] },
    'roll:3',
    ['red', 4],
    7,
    'With this roll the pawn ends on the marked square.',
  ],
])('%j, %j, %s: the pawn %j that is dropped on %j hears “%s”', (options, places, roll, [colour, place], to, why) => {
  const view = ludo.view(after(position(options, places), ...(roll ? [roll] : [])));
  expect(explainMisplaced(t, view, { colour, place }, to, 'Béla')).toBe(why);
});

test.each([
  [
    {},
    { red: [12], green: [2] },
    'roll:3 12+3 roll:6 enter roll:1 0+1 roll:1 pass',
    0,
    ['red 3 green', 'green 6 entered 1 walked', 'yellow 1 passed'],
  ],
  [{}, { red: [54, 3] }, 'roll:2 54+2', 1, ['red 2 home']],
  [{ threeTries: true }, {}, 'roll:1 pass roll:2 pass roll:3 pass', 0, ['red 3 passed']],
  [{}, {}, 'roll:6 enter', 0, ['red 6 entered again']],
  [{ dice: 'split' }, { red: [4] }, 'roll:1,2 4+1 5+2', 0, ['red 1 2 walked walked']],
])('%j, %j, %s from move %i on is pictured as %j', (options, places, moves, from, turns) => {
  let state = position(options, places);
  const shown = moves.split(' ').map((text) => {
    const move = { text, seat: state.mover };
    const played = ludo.play(state, text).value;
    state = played.state;
    return { move, events: played.events, view: ludo.view(state) };
  });
  const named = ({ seat, pictures }) =>
    [seat, ...pictures.map(({ is, value, colour }) => value ?? colour ?? is)].join(' ');
  expect(storyOf(shown.slice(from)).map(named)).toEqual(turns);
});
