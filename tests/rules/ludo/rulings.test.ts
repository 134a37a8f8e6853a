import { describe, expect, test } from 'vitest';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { after, position } from './positions.ts';

const HOME = [56, 56, 56, 56];
const legal = (state, ...moves) => ludo.summary(after(state, ...moves)).legal;
const broken = (state, ...moves) => ludo.play(after(state, ...moves.slice(0, -1)), moves.at(-1)).error;
const events = (state, ...moves) => ludo.play(after(state, ...moves.slice(0, -1)), moves.at(-1)).value.events;

// Red's place 20 is green's 7, yellow's 46 and blue's 33.
describe('the basic game', () => {
  test('play goes clockwise whatever the order of the list', () => {
    const state = position({ players: ['blue', 'red', 'green'] }, {});
    expect(after(state, 'roll:1', 'pass').mover).toBe('green');
    expect(after(state, 'roll:1', 'pass', 'roll:1', 'pass').mover).toBe('blue');
  });

  test('a six gives another roll only when it enters a pawn', () => {
    const state = position({}, { red: [10] });
    expect(events(state, 'roll:6', 'enter').at(-1)).toEqual({ type: 'extraRoll', by: 'red', why: 'entered' });
    expect(after(state, 'roll:6', '10+6').mover).toBe('green');
  });

  test('a player who could only enter may pass, and one who can move may not', () => {
    expect(events(position({}, {}), 'roll:6', 'pass')[0].why).toBe('declined');
    expect(events(position({}, {}), 'roll:5', 'pass')[0].why).toBe('needsSix');
    expect(broken(position({}, { red: [3] }), 'roll:6', 'pass')).toBe('mustMove');
  });

  test('an own pawn bars the start square, the track and the garden path, but can be jumped', () => {
    expect(broken(position({}, { red: [0] }), 'roll:6', 'enter')).toBe('startTaken');
    expect(legal(position({}, { red: [1, 3, 50, 52] }), 'roll:2')).toEqual(['3+2', '52+2']);
    expect(after(position({}, { red: [1, 3] }), 'roll:3', '1+3').pawns.red[0]).toBe(4);
  });

  test('a roll that passes the house ends in it', () => {
    expect(events(position({}, { red: [54] }), 'roll:6', '54+6')[0]).toMatchObject({ to: 56, path: [55, 56] });
  });

  test('no start square is safe, and entering captures', () => {
    expect(after(position({}, { red: [10], green: [0] }), 'roll:3', '10+3').pawns.green[0]).toBe(-1);
    expect(events(position({}, { blue: [5, 13] }), 'roll:6', 'enter')[0].captures).toEqual([
      { colour: 'blue', pawn: 1, from: 13 },
    ]);
  });

  test('nothing captures on a garden path', () => {
    expect(after(position({}, { red: [10], green: [51] }), 'roll:2', '10+2').pawns.green[0]).toBe(51);
  });

  test('the fourth pawn in the house wins, and nothing follows', () => {
    const state = position({}, { red: [56, 56, 56, 55] });
    expect(events(state, 'roll:1', '55+1').slice(1)).toEqual([
      { type: 'finished', colour: 'red', rank: 1 },
      { type: 'ended', result: ['red'] },
    ]);
    expect(broken(state, 'roll:1', '55+1', 'roll:1')).toBe('gameOver');
  });

  test.each([
    [{}, ['enter'], 'mustRoll'],
    [{}, ['roll:1', 'roll:1'], 'alreadyRolled'],
    [{}, ['roll:1,2'], 'oneDie'],
    [{ dice: 'sum' }, ['roll:1'], 'twoDice'],
    [{}, ['roll:7'], 'badRoll'],
    [{}, ['roll'], 'badRoll'],
    [{}, ['roll:1', 'jump'], 'unknownMove'],
    [{}, ['roll:1', '4+1'], 'noPawn'],
    [{}, ['roll:1', '3+2'], 'notRolled'],
    [{}, ['roll:1', '56+1'], 'inHouse'],
    [{}, ['roll:6', 'enter'], 'emptyYard'],
  ])('with %j, %j breaks %s', (options, moves, rule) => {
    expect(broken(position(options, { red: [3, 56, 56, 56] }), ...moves)).toBe(rule);
  });
});

describe('sixAgain', () => {
  test('a six gives another roll even after a pass', () => {
    expect(after(position({ sixAgain: true }, {}), 'roll:6', 'pass').mover).toBe('red');
  });

  test('one roll never earns more than one extra roll', () => {
    const state = position({ sixAgain: true, dice: 'split', ownSquare: 'share' }, {});
    expect(after(state, 'roll:6,6', 'enter', 'enter', 'roll:1,2', '0+3').mover).toBe('green');
  });

  test('two dice that add up to six show no six', () => {
    const state = position({ sixAgain: true, dice: 'sum' }, { red: [1] });
    expect(legal(state, 'roll:2,4')).toEqual(['1+6']);
    expect(after(state, 'roll:2,4', '1+6').mover).toBe('green');
  });
});

describe('dice: sum', () => {
  test('entering uses the whole roll', () => {
    expect(after(position({ dice: 'sum' }, {}), 'roll:3,6', 'enter')).toMatchObject({ dice: [], mover: 'red' });
  });

  test.each(['exact', 'bounce'])('under %s one die may take a pawn home, and uses the whole roll', (finish) => {
    const state = position({ dice: 'sum', finish }, { red: [55, 10] });
    expect(after(state, 'roll:3,1', '55+1')).toMatchObject({ dice: [], mover: 'green' });
    expect(broken(state, 'roll:3,1', '10+1')).toBe('sumOnly');
  });

  test('when any roll finishes, one die alone is no move', () => {
    expect(legal(position({ dice: 'sum' }, { red: [55] }), 'roll:3,1')).toEqual(['55+4']);
  });
});

describe('dice: split', () => {
  const split = { dice: 'split' };

  test('the two dice may move the same pawn, and the sum needs both unused', () => {
    const state = position(split, { red: [10] });
    expect(legal(state, 'roll:2,3')).toEqual(['10+2', '10+3', '10+5']);
    expect(legal(state, 'roll:2,3', '10+3')).toEqual(['13+2']);
  });

  test('a six may enter, and the extra roll waits for the other die', () => {
    const state = position(split, {});
    expect(legal(state, 'roll:6,2', 'enter')).toEqual(['0+2']);
    expect(after(state, 'roll:6,2', 'enter', '0+2')).toMatchObject({ dice: [], mover: 'red' });
  });

  test('a pass gives up all unused dice', () => {
    expect(after(position(split, {}), 'roll:6,2', 'pass')).toMatchObject({ dice: [], mover: 'green' });
  });

  test('there is no duty to choose so that both dice can be used', () => {
    expect(legal(position({ ...split, finish: 'exact' }, { red: [52, 53] }), 'roll:2,4', '52+2')).toEqual(['pass']);
  });

  test('the view tells which die of a double is used', () => {
    expect(ludo.view(after(position(split, { red: [1] }), 'roll:3,3', '1+3'), 'open').dice).toEqual([
      { value: 3, used: true },
      { value: 3, used: false },
    ]);
  });
});

describe('ownSquare', () => {
  test('stopShort stops on the nearest free square, captures there, and is written with the rolled number', () => {
    const state = position({ ownSquare: 'stopShort' }, { red: [18, 21, 22], green: [7] });
    expect(events(state, 'roll:4', '18+4')[0]).toMatchObject({
      kind: 'stopShort',
      path: [19, 20],
      captures: [{ colour: 'green', from: 7 }],
    });
    expect(broken(state, 'roll:1', '21+1')).toBe('noRoom');
  });

  test('stopShort applies neither to entering nor to a bounce', () => {
    const state = position({ ownSquare: 'stopShort', finish: 'bounce' }, { red: [0, 52, 54] });
    expect(broken(state, 'roll:6', 'enter')).toBe('startTaken');
    expect(broken(state, 'roll:6', '52+6')).toBe('ownPawn');
  });

  test('two may share a square but not three, and an opponent captures both', () => {
    const state = position({ ownSquare: 'share' }, { red: [19, 19, 18], green: [7, 7] });
    expect(broken(state, 'roll:1', '18+1')).toBe('thirdPawn');
    expect(after(state, 'roll:2', '18+2').pawns.green).toEqual([-1, -1, -1, -1]);
  });

  test('nobody passes, lands on or enters on a blockade, its own colour included', () => {
    const rules = { ownSquare: 'blockade' };
    expect(broken(position(rules, { red: [18], green: [7, 7] }), 'roll:2', '18+2')).toBe('blockade');
    expect(broken(position(rules, { red: [18, 20, 20] }), 'roll:5', '18+5')).toBe('blockade');
    expect(broken(position(rules, { blue: [13, 13] }), 'roll:6', 'enter')).toBe('blockade');
    expect(legal(position(rules, { red: [20, 20] }), 'roll:1')).toEqual(['20+1']);
  });

  test('a pair on the garden path blocks nothing, nor does one past the turning into it', () => {
    const state = position({ ownSquare: 'blockade' }, { red: [50, 52, 52], blue: [12, 12] });
    expect(legal(state, 'roll:4')).toEqual(['50+4', '52+4']);
  });
});

describe('protection', () => {
  test('safeStart protects a pawn on its own start only', () => {
    const { pawns } = after(position({ safeStart: true }, { red: [10], green: [0], blue: [26] }), 'roll:3', '10+3');
    expect([pawns.red[0], pawns.green[0], pawns.blue[0]]).toEqual([13, 0, -1]);
  });

  test.each([8, 21, 34, 47])('safeSquares protects square %i', (square) => {
    const places = { red: [square - 1], green: [(square + 39) % 52] };
    const capturesWith = (options) => events(position(options, places), 'roll:1', `${square - 1}+1`)[0].captures;
    expect(capturesWith({ safeSquares: true })).toHaveLength(0);
    expect(capturesWith({})).toHaveLength(1);
  });
});

describe('finish', () => {
  test('exact refuses a move past the house, and the view and the pass say so', () => {
    const state = after(position({ finish: 'exact' }, { red: [54, 56] }), 'roll:3');
    expect(ludo.view(state, 'open').stuck.map(({ rule }) => rule)).toEqual([
      'overshoot',
      'inHouse',
      'needsSix',
      'needsSix',
    ]);
    expect(events(state, 'pass')[0].why).toBe('overshoot');
  });

  test('a bounce walks to the house and back out', () => {
    expect(events(position({ finish: 'bounce' }, { red: [54] }), 'roll:5', '54+5')[0]).toMatchObject({
      kind: 'bounce',
      path: [55, 56, 55, 54, 53],
    });
  });

  test('a bounce may neither end where it began nor leave the garden path', () => {
    expect(broken(position({ finish: 'bounce' }, { red: [54] }), 'roll:4', '54+4')).toBe('bounceInPlace');
    expect(broken(position({ finish: 'bounce', dice: 'sum' }, { red: [54] }), 'roll:4,4', '54+8')).toBe('bounceTooFar');
  });
});

describe('teams and playOn', () => {
  test('partners share a square, and an opponent on it is still captured', () => {
    const state = position({ teams: true }, { red: [18], yellow: [46], green: [7] });
    expect(events(state, 'roll:2', '18+2')[0].captures).toEqual([{ colour: 'green', pawn: 0, from: 7 }]);
  });

  test('a finished player moves the partner’s pawns, and the team wins with all eight', () => {
    const state = position({ teams: true }, { yellow: HOME, red: [56, 56, 56, 50] }, 'yellow');
    expect(ludo.view(state, 'open')).toMatchObject({ toMove: 'yellow', colour: 'red' });
    expect(after(state, 'roll:6', '50+6').result).toEqual(['red', 'yellow']);
  });

  test('the fourth pawn home ends the turn: unused dice and an extra roll are lost', () => {
    const state = position({ teams: true, dice: 'split', sixAgain: true }, { red: [56, 56, 56, 55], yellow: [3] });
    expect(after(state, 'roll:6,1', '55+1')).toMatchObject({ dice: [], mover: 'green', result: null });
  });

  test('playOn skips those who have finished, and ranks everyone', () => {
    const options = { playOn: true, players: ['red', 'green', 'blue'] };
    const state = position(options, { green: HOME, blue: [56, 56, 56, 55] });
    expect(after(state, 'roll:1', 'pass', 'roll:1', '55+1').result).toEqual(['green', 'blue', 'red']);
  });

  test('teams need four players, and exclude playOn', () => {
    expect(ludo.readOptions({ teams: true, players: ['red', 'yellow'] }).error.code).toBe('teamsNeedFour');
    expect(ludo.readOptions({ teams: true, playOn: true }).error.code).toBe('teamsWithPlayOn');
  });
});
