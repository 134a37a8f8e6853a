import { holesOnTop, holesUnderneath } from '../../src/rules/foldalatti/bores.ts';
import { placeOf } from '../../src/rules/foldalatti/holes.ts';
import { barOn } from '../../src/rules/foldalatti/legal.ts';
import { findPattern, THREE_IN_A_ROW } from '../../src/rules/foldalatti/patterns.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { isInHouse, trackOf } from '../../src/rules/ludo/track.ts';
import { BLOCK_CLAIMS, BLOCK_OBJECTIONS } from './blockClaims.ts';
import { STRATEGY_CLAIMS, STRATEGY_OBJECTIONS } from './strategyClaims.ts';

const all = (events, type) => events.filter((event) => event.type === type);
const fallen = (events) =>
  all(events, 'pushed').map(({ colour, fallen }) => `${colour}>${fallen?.colour}:${fallen?.fate}`);
const moved = (events) => all(events, 'moved').map(({ by, from, to }) => `${by} ${from}>${to}`);
const captured = (events) => all(events, 'moved').flatMap(({ captures }) => captures.map(({ colour }) => colour));
const under = ({ bores }, colour) => holesUnderneath(bores, colour);
const hasRow = (holes) => Boolean(findPattern(THREE_IN_A_ROW, holes));
const ending = ({ ending }) => `${ending?.result} ${ending?.reason}`;
const barred = (state) => Object.keys(state.bores).filter((hole) => barOn(state, hole));
const undecided = ({ before, after, events }) => [events[0].verdict.winner, after.turns - before.turns];

/**
 * What each sentence says, in the engine's terms: a reading of its step, and what that must give.
 * A step is `{ before, after, events, refusal }`.
 */
export const CLAIMS = {
  ...BLOCK_CLAIMS,
  ...STRATEGY_CLAIMS,
  learnBlock: {
    one: [({ after }) => after.bores.b1, ['red']],
    three: [({ after }) => after.bores.b1, ['black', 'black', 'red']],
    underside: [({ after }) => under(after, 'red'), ['b1']],
    fourth: [({ events }) => fallen(events), ['black>red:hand']],
    rod: [({ before, after }) => [before.latestPush.fallen.colour, after.bores.b1], ['red', []]],
    solid: [({ after }) => after.bores.b1, ['red', 'red', 'black']],
    predict: [({ events, task }) => events[0].fallen.colour === task.answer, true],
    end: [({ after }) => after.latestPush.fallen.colour, 'black'],
  },
  learnCapture: {
    opening: [({ before, after }) => [before.mover, barred(before).length, barred(after).length], ['red', 8, 0]],
    captive: [({ before, events }) => [barred(before), fallen(events)], [[], ['red>black:captive']]],
    own: [({ events }) => fallen(events), ['black>black:hand']],
    which: [({ before, lit, task }) => [before.bores[lit.top[0]][2], task.answer], ['red', 'red']],
    fifth: [({ before, after }) => [under(before, 'black'), after.lost.black], [['a3'], 5]],
    end: [({ after }) => ending(after), 'red captives'],
  },
  learnLudo: {
    six: [({ after }) => [after.mover, after.dice], ['red', [6]]],
    enter: [({ events }) => moved(events), ['red -1>0']],
    move: [({ before, events }) => [before.mover, moved(events)], ['red', ['red 0>4']]],
    capture: [({ events }) => [moved(events), captured(events)], [['red 9>12'], ['blue']]],
    captured: [({ after }) => after.pawns.blue, [-1, -1, -1, -1]],
    path: [({ events }) => moved(events)[0], 'red 49>53'],
    house: [({ events }) => [events[0].dice, moved(events)], [[5], ['red 53>56']]],
    end: [({ after }) => after.result, ['red']],
  },
  capture: {
    captive: [({ events }) => fallen(events), ['red>black:captive']],
    own: [({ events }) => fallen(events), ['black>black:hand']],
    win: [({ after }) => [ending(after), after.lost.black], ['red captives', 5]],
  },
  knockout: {
    out: [({ events }) => fallen(events), ['red>black:out']],
    win: [({ after }) => [ending(after), after.hand.black], ['red emptyHand', 0]],
  },
  majority: {
    build: [({ before, after }) => under(after, 'red').length - under(before, 'red').length, 1],
    look: [(step) => [...undecided(step), step.events[0].verdict.scores], [null, 1, { red: 2, black: 2 }]],
    win: [
      ({ after }) => [ending(after), under(after, 'red').length > under(after, 'black').length],
      ['red look', true],
    ],
  },
  finalBelow: {
    out: [({ events }) => fallen(events), ['red>red:out', 'black>red:out']],
    win: [({ after }) => [ending(after), under(after, 'red').length], ['red finalCount', 5]],
  },
  finalBoth: {
    win: [
      ({ after }) => [ending(after), under(after, 'red').length < under(after, 'black').length],
      ['red finalCount', true],
    ],
  },
  topAndBottom: {
    build: [({ after }) => [holesOnTop(after.bores, 'red').length, under(after, 'red').length], [4, 2]],
    look: [(step) => [...undecided(step), step.events[0].verdict.scores], [null, 1, { red: 0, black: 0 }]],
    win: [({ after }) => [ending(after), under(after, 'red').length], ['red look', 3]],
  },
  patternBelow: {
    build: [
      ({ after, lit }) => [hasRow(lit.under), lit.under.map((hole) => after.bores[hole].includes('red'))],
      [true, [true, true, true]],
    ],
    look: [undecided, [null, 1]],
    win: [({ after }) => [ending(after), hasRow(under(after, 'red'))], ['red look', true]],
  },
  patternBoth: {
    look: [(step) => [...undecided(step), hasRow(under(step.after, 'red'))], [null, 1, true]],
    win: [({ after }) => [ending(after), hasRow(holesOnTop(after.bores, 'red'))], ['red look', true]],
  },
  encircle: {
    push: [({ refusal, after }) => [refusal, after.bores.b2], ['justUsed', ['red', 'black']]],
    shut: [({ events }) => events.at(-1), { type: 'encircled', colour: 'black', holes: ['a1', 'b1'] }],
    rod: [({ after }) => [Object.values(after.bores).flat(), after.lost.black], [[], 2]],
  },
  solitaire: {
    build: [({ after }) => under(after, 'red'), ['b1']],
    look: [(step) => [...undecided(step), step.events[0].verdict.counted.under], [null, 1, ['b1']]],
    win: [({ after }) => ending(after), 'solved look'],
  },
  noRepeat: {
    off: [({ before, after }) => after.latestPush.red === before.latestPush.black, true],
    on: [({ refusal, after }) => [refusal, barred(after)], ['noRepeat', ['b1', 'b2']]],
    moves: [({ after }) => barred(after), ['a1', 'c1']],
  },
  turning: {
    off: [({ after }) => [after.facing, after.phase], [0, 'turn']],
    on: [({ events }) => events.map(({ type }) => type), ['pushed', 'turned']],
    follow: [
      ({ before, after, lit }) => [before, after].map(({ facing }) => placeOf(lit.top[0], facing)),
      ['a1', 'a3'],
    ],
  },
  sixAgain: {
    off: [({ events, after }) => [moved(events), after.mover], [['red 2>8'], 'blue']],
    on: [({ events }) => moved(events), ['red 2>8', 'red 8>10']],
  },
  sum: {
    off: [({ events }) => [events[0].dice, moved(events)], [[4], ['red 6>10']]],
    on: [({ events }) => [events[0].dice, moved(events)], [[4, 2], ['red 3>9']]],
    enter: [({ events, after }) => [moved(events), after.dice], [['red -1>0'], []]],
  },
  split: {
    on: [({ events }) => moved(events), ['red 6>10', 'red 3>5']],
    together: [({ events }) => [events[0].dice, moved(events)], [[4, 2], ['red 3>9']]],
  },
  stopShort: {
    off: [({ refusal }) => refusal, 'ownPawn'],
    on: [({ after }) => after.pawns.red, [7, 6, -1, -1]],
  },
  share: {
    on: [({ after }) => after.pawns.red, [7, 7, -1, -1]],
    both: [({ events }) => captured(events), ['red', 'red']],
  },
  blockade: {
    on: [({ after }) => after.pawns.red, [7, 7, -1, -1]],
    blocks: [({ refusal }) => refusal, 'blockade'],
  },
  safeStart: {
    off: [({ events }) => events[1].captures, [{ colour: 'red', pawn: 1, from: 0 }]],
    on: [({ events }) => [moved(events), captured(events)], [['blue 10>13'], []]],
  },
  safeSquares: {
    off: [({ events }) => captured(events), ['blue']],
    on: [({ events }) => [moved(events), captured(events)], [['red 4>8'], []]],
  },
  exact: {
    off: [({ events }) => [events[0].dice, moved(events)], [[5], ['red 53>56']]],
    on: [({ refusal, after }) => [after.dice, refusal], [[5], 'overshoot']],
    home: [({ events }) => [events[0].dice, moved(events)], [[3], ['red 53>56']]],
  },
  bounce: { on: [({ events }) => events[1].path, [54, 55, 56, 55, 54]] },
  teams: {
    off: [({ after }) => after.result, ['red']],
    on: [({ after }) => [after.finished, after.result], [['red'], null]],
    partner: [({ events }) => [events.at(-1).by, events.at(-1).colour], ['red', 'yellow']],
  },
  playOn: {
    on: [({ after, events }) => [after.finished, after.result, moved(events)[1]], [['red'], null, 'green 4>7']],
  },
  learnLudo40: {
    six: [({ events }) => events, [{ type: 'rolled', by: 'red', dice: [6], attempt: 1 }]],
    capture: [({ events }) => [moved(events), captured(events)], [['red 12>15'], ['blue']]],
    house: [
      ({ before, after }) => [before.pawns.red, after.pawns.red],
      [
        [43, 41, 38, -1],
        [43, 41, 42, -1],
      ],
    ],
    last: [
      ({ before }) =>
        [1, 2, 3, 4, 5, 6].filter((die) => ludo.legal(ludo.play(before, `roll:${die}`).value.state).includes('pass')),
      [3, 4, 5, 6],
    ],
  },
  board40: {
    off: [({ after }) => ludo.legal(ludo.play({ ...after, mover: 'red' }, 'roll:5').value.state), ['42+5']],
    on: [({ events, after }) => [moved(events), isInHouse(trackOf(after.options), 42)], [['red 39>42'], true]],
    tooFar: [({ refusal }) => refusal, 'overshoot'],
  },
  headStart: {
    off: [({ before, events }) => [before.pawns.red, events[1].why], [[-1, -1, -1, -1], 'needsSix']],
    on: [({ before, events }) => [before.pawns.red, moved(events)], [[0, -1, -1, -1], ['red 0>3']]],
  },
  threeTries: {
    off: [({ after }) => after.mover, 'blue'],
    on: [({ events }) => all(events, 'rolled').map(({ by, dice }) => `${by} ${dice}`), ['red 2', 'red 4', 'red 6']],
  },
  clearStart: {
    off: [({ after }) => after.pawns.red, [7, 0, -1, -1]],
    on: [({ refusal }) => refusal, 'clearStart'],
    moves: [({ states }) => ludo.legal(states[1]), ['0+3']],
  },
  mustEnter: {
    off: [({ events }) => moved(events), ['red 4>10']],
    on: [({ refusal }) => refusal, 'mustEnter'],
    enters: [({ states, after }) => [ludo.legal(states[1]), after.mover], [['enter'], 'red']],
  },
  mustCapture: {
    off: [
      ({ states, events }) => [captured(ludo.play(states[1], '12+3').value.events), moved(events)],
      [['blue'], ['red 2>5']],
    ],
    on: [({ refusal }) => refusal, 'mustCapture'],
    captures: [({ states, events }) => [ludo.legal(states[1]), captured(events)], [['12+3'], ['blue']]],
  },
};

/** What each answer to a wrong move says of it, as a check on the events that the move would cause. */
export const OBJECTIONS = {
  ...BLOCK_OBJECTIONS,
  ...STRATEGY_OBJECTIONS,
  litHole: ([event], { lit }) => !lit.top.includes(event.hole),
  sameHole: ([event], { lit }) => !lit.top.includes(event.hole),
  fullHole: ([event], { before }) => before.bores[event.hole].length === 0,
  rod: ([event], { lit }) => event.type === 'pushed' || !lit.top.includes(event.bores[0].hole),
  blackAtBottom: ([event], { lit, before }) => event.hole !== lit.top[0] && under(before, 'black').includes(lit.top[0]),
  notFull: ([event]) => event.fallen === null,
  ownPeg: ([event]) => event.fallen?.colour === event.colour,
  pass: ([event]) => event.why === 'declined',
  emptySquare: ([event]) => event.captures.length === 0,
};
