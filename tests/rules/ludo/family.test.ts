import { describe, expect, test } from 'vitest';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { PRESETS } from '../../../src/rules/ludo/options.ts';
import { after, position } from './positions.ts';

const legal = (state) => ludo.legal(state).sort();
const rolled = (options, places, roll) => after(position(options, places), `roll:${roll}`);

describe('the 40-square board', () => {
  const board = 40;

  test.each([
    ['a house square holds one pawn, even where squares are shared', { ownSquare: 'share' }, [41, 38], 3, ['pass']],
    ['a pawn jumps over others in the house', {}, [41, 40], 3, ['40+3']],
    ['no move passes the last house square', { ownSquare: 'stopShort' }, [39], 5, ['pass']],
    ['one of two added dice may go alone onto a house square', { dice: 'sum' }, [38], '3,5', ['38+3', '38+5']],
    ['but not onto the track', { dice: 'sum' }, [36], '1,4', ['36+4', '36+5']],
  ])('%s', (_, rules, red, roll, moves) => {
    expect(legal(rolled({ board, ...rules }, { red }, roll))).toEqual(moves);
  });

  test('a pawn stops short in the house too', () => {
    const state = rolled({ board, ownSquare: 'stopShort' }, { red: [43, 42, 39] }, 4);
    expect(after(state, '39+4').pawns.red).toEqual([43, 42, 41, -1]);
  });

  test('the square before a start is visited, and a pawn can be captured there', () => {
    expect(after(rolled({ board }, { red: [7], green: [39] }, 2), '7+2').pawns.green[0]).toBe(-1);
  });

  test('filling the four house squares wins', () => {
    expect(after(rolled({ board }, { red: [43, 42, 40, 39] }, 2), '39+2').result).toEqual(['red']);
  });

  test.each([{ finish: 'exact' }, { finish: 'bounce' }, { safeSquares: true }])('does not go with %o', (rule) => {
    expect(ludo.readOptions({ board, ...rule }).error).toMatchObject({
      code: 'badOption',
      option: Object.keys(rule)[0],
      notWith: { option: 'board', value: '40' },
    });
  });
});

describe('three tries', () => {
  const tries = { threeTries: true };
  const attempt = (state) => [state.mover, ludo.view(state).attempt];

  test('are counted, and then the turn passes with three new ones', () => {
    const turns = [0, 1, 2, 3].map((misses) =>
      after(position(tries, {}), ...Array(misses).fill(['roll:2', 'pass']).flat()),
    );
    expect(turns.map(attempt)).toEqual([
      ['red', 1],
      ['red', 2],
      ['red', 3],
      ['green', 1],
    ]);
  });

  test('end with a six, even one that is passed, and an extra roll brings no new ones', () => {
    expect(after(position(tries, {}), 'roll:6', 'pass').mover).toBe('green');
    const again = after(position({ ...tries, sixAgain: true }, {}), 'roll:6', 'pass');
    expect([attempt(again), after(again, 'roll:2', 'pass').mover]).toEqual([['red', undefined], 'green']);
  });

  test.each([
    [40, [43, 42], 1],
    [40, [43, 41], undefined],
    [52, [56], 1],
    [52, [55], undefined],
  ])('on the %i-square board with pawns on %j the try is %s', (board, red, expected) => {
    expect(ludo.view(position({ ...tries, board }, { red })).attempt).toBe(expected);
  });
});

describe('duties', () => {
  const all = { clearStart: true, mustEnter: true, mustCapture: true };

  test.each([
    ['clearing the start goes first', { red: [0, 9], green: [2] }, 6, ['0+6'], ['clearStart']],
    ['then entering', { red: [9], green: [2] }, 6, ['enter'], ['mustEnter']],
    ['then capturing', { red: [9, 3], green: [1] }, 5, ['9+5'], ['mustCapture']],
    ['one that cannot be met is skipped', { red: [0, 5, 9], green: [1] }, 5, ['9+5'], ['mustCapture']],
    ['with an empty yard the start need not be cleared', { red: [0, 9, 56, 56] }, 2, ['0+2', '9+2'], undefined],
    ['one that can be met removes the pass', {}, 6, ['enter'], ['mustEnter']],
  ])('%s', (_, places, roll, moves, duties) => {
    const state = rolled(all, places, roll);
    expect([legal(state), ludo.view(state).duties]).toEqual([moves, duties]);
  });

  test('a barred move and a barred pawn name the duty', () => {
    const state = rolled(all, { red: [9], green: [2] }, 6);
    expect(ludo.play(state, '9+6')).toEqual({ ok: false, error: 'mustMove', detail: 'mustEnter' });
    expect(ludo.view(state).stuck).toEqual([{ pawn: 0, place: 9, rule: 'mustMove', duty: 'mustEnter' }]);
  });

  test('a capture is judged where the pawn stops short', () => {
    const state = rolled({ mustCapture: true, ownSquare: 'stopShort' }, { red: [15, 11], green: [1] }, 4);
    expect(legal(state)).toEqual(['11+4']);
  });
});

test('a head start puts one pawn of each colour on its start square', () => {
  const { pawns } = position({ ...PRESETS.family, headStart: true, players: ['red', 'blue'] }, {});
  expect(pawns).toEqual({ red: [0, -1, -1, -1], green: [], yellow: [], blue: [0, -1, -1, -1] });
});

test('a game that names none of these rules has no trace of them in its options, state, events or view', () => {
  const { state, events } = ludo.play(position({}, {}), 'roll:6').value;
  expect([state.options, state, events[0], ludo.view(state)].map((part) => Object.keys(part).join(' '))).toEqual([
    'players sixAgain dice ownSquare safeStart safeSquares finish teams playOn',
    'options pawns mover rolled dice extraRoll finished result',
    'type by dice',
    'options pawns diceCount dice phase toMove colour moves canPass stuck finished result',
  ]);
});
