import { holesUnderneath } from '../../src/rules/foldalatti/bores.ts';
import { barOn } from '../../src/rules/foldalatti/legal.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { BLOCK_CLAIMS, BLOCK_OBJECTIONS } from './blockClaims.ts';
import { STRATEGY_CLAIMS, STRATEGY_OBJECTIONS } from './strategyClaims.ts';

const all = (events, type) => events.filter((event) => event.type === type);
const fallen = (events) =>
  all(events, 'pushed').map(({ colour, fallen }) => `${colour}>${fallen?.colour}:${fallen?.fate}`);
const moved = (events) => all(events, 'moved').map(({ by, from, to }) => `${by} ${from}>${to}`);
const captured = (events) => all(events, 'moved').flatMap(({ captures }) => captures.map(({ colour }) => colour));
const under = ({ bores }, colour) => holesUnderneath(bores, colour);
const ending = ({ ending }) => `${ending?.result} ${ending?.reason}`;
const barred = (state) => Object.keys(state.bores).filter((hole) => barOn(state, hole));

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
