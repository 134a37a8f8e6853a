import { holesOnTop, holesUnderneath } from '../../src/rules/foldalatti/bores.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { HOLES, placeOf } from '../../src/rules/foldalatti/holes.ts';
import { barOn } from '../../src/rules/foldalatti/legal.ts';
import { findPattern } from '../../src/rules/foldalatti/patterns.ts';
import { wantedUnder } from '../../src/rules/foldalatti/verdicts.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { isInHouse, isOnTrack, squareOf, trackOf } from '../../src/rules/ludo/track.ts';

const all = (events, type) => events.filter((event) => event.type === type);
const fallen = (events) =>
  all(events, 'pushed').map(({ colour, fallen }) => `${colour}>${fallen?.colour}:${fallen?.fate}`);
const under = ({ bores }) => ['red', 'black'].map((colour) => holesUnderneath(bores, colour).length);
const top = ({ bores }) => ['red', 'black'].map((colour) => holesOnTop(bores, colour).length);
const ending = ({ ending }) => `${ending?.result} ${ending?.reason}`;
const barred = (state) => HOLES.filter((hole) => barOn(state, hole));
const undecided = ({ before, after, events }) => [events[0].verdict.winner, after.turns - before.turns];
const shows = ({ bores, options }, face) => Boolean(findPattern(options.pattern, face(bores, 'red')));
const missing = ({ bores, options }) =>
  HOLES.filter((hole) => ![undefined, bores[hole][2]].includes(wantedUnder(options.goal, hole, (at) => bores[at][0])));

const moved = (events) => all(events, 'moved').map(({ by, from, to }) => `${by} ${from}>${to}`);
const steps = (events) => all(events, 'moved').map(({ by, from, to }) => `${by} ${to - from}`);
const captured = (events) => all(events, 'moved').flatMap(({ captures }) => captures.map(({ colour }) => colour));
const dice = (events) => all(events, 'rolled').map(({ by, dice }) => `${by} ${dice}`);
const track = ({ options }) => trackOf(options);
const square = (state, colour, pawn) => squareOf(track(state), colour, state.pawns[colour][pawn]);
const homeAndOut = ({ after }) => {
  const home = after.pawns.red.filter((place) => isInHouse(track(after), place)).length;
  return [home, after.pawns.red.length - home, after.result];
};
/** Why a move would be refused after the beat's first roll. */
const refusal = ({ states }, move) => {
  const played = ludo.play(states[1], move);
  return played.detail ?? played.error;
};

/**
 * What each caption says, in the engine's terms: a reading of its beat, and what that must give on every board and
 * under every option. A beat is `{ before, after, states, events, lit }`.
 */
export const CLAIMS = {
  bore: {
    one: [({ after }) => after.bores.b2, ['red']],
    two: [({ after }) => after.bores.b2, ['black', 'red']],
    three: [({ after }) => holesUnderneath(after.bores, 'red'), ['b2']],
    four: [({ before, events }) => [before.bores.b2.at(-1), fallen(events)], ['red', ['black>red:hand']]],
  },
  turns: {
    apart: [
      ({ states }) =>
        states.slice(1).map(({ bores }, at) => HOLES.filter((hole) => bores[hole] !== states[at].bores[hole])),
      [['a1'], ['a1'], ['c2']],
    ],
  },
  opening: {
    fill: [({ states }) => states.map((state) => barred(state).length), [4, 5, 6, 7, 8, 0]],
    over: [({ before, after }) => [foldalatti.legal(before).length, after.bores.b2.length], [9, 2]],
  },
  look: {
    both: [(beat) => [...undecided(beat), foldalatti.view(beat.after, 'look').bores.b2[2]], [null, 1, 'red']],
  },
  rod: {
    empties: [({ before, after }) => [before, after].map(({ bores }) => bores.a2.length + bores.b2.length), [4, 0]],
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
    build: [({ before, after }) => [before.bores.a1.length, under(after)[0] - under(before)[0]], [2, 1]],
    look: [(beat) => [...undecided(beat), under(beat.after)], [null, 1, [2, 2]]],
    win: [({ after }) => [ending(after), under(after)], ['red look', [3, 1]]],
  },
  finalBelow: {
    out: [({ events }) => fallen(events), ['red>black:out', 'black>red:out']],
    win: [({ after }) => [ending(after), after.hand, under(after)], ['red finalCount', { red: 0, black: 0 }, [5, 3]]],
  },
  finalBoth: { win: [({ after }) => [ending(after), under(after), top(after)], ['red finalCount', [3, 5], [7, 2]]] },
  topAndBottom: {
    build: [({ after }) => [top(after)[0], under(after)[0]], [5, 2]],
    look: [(beat) => [...undecided(beat), beat.events[0].verdict.scores], [null, 1, { red: 0, black: 0 }]],
    win: [({ after }) => [ending(after), top(after)[0], under(after)[0]], ['red look', 5, 3]],
  },
  pattern: {
    below: [
      ({ before, after, lit }) =>
        [before, after].map(({ bores }) => lit.under.every((hole) => bores[hole][2] === 'red')),
      [false, true],
    ],
    both: [({ after }) => [shows(after, holesOnTop), shows(after, holesUnderneath)], [true, true]],
    win: [
      ({ before, after }) => [shows(before, holesUnderneath), before.ending, ending(after)],
      [true, null, 'red look'],
    ],
  },
  encircle: {
    push: [({ after }) => [after.bores.b2, barred(after)], [['red', 'black'], ['b2']]],
    shut: [({ events }) => events.at(-1), { type: 'encircled', colour: 'black', holes: ['a1', 'b1'] }],
    rod: [({ after }) => [Object.values(after.bores).flat(), after.lost.black, ending(after)], [[], 7, 'red captives']],
  },
  solitaire: {
    build: [({ before, events }) => missing(before).includes(events[0].hole), true],
    look: [(beat) => [...undecided(beat), missing(beat.after).length], [null, 1, 1]],
    win: [({ after }) => [missing(after), ending(after)], [[], 'solved look']],
  },
  noRepeat: {
    off: [({ before, after }) => after.latestPush.red === before.latestPush.black, true],
    on: [
      ({ before, after }) => [barred(before), barred(after)],
      [
        ['b1', 'b2'],
        ['c1', 'b2'],
      ],
    ],
    moves: [
      ({ states }) => states.slice(1).map(barred),
      [
        ['a1', 'c1'],
        ['a1', 'c3'],
      ],
    ],
  },
  turning: {
    off: [({ after }) => [after.facing, after.phase], [0, 'turn']],
    on: [({ events }) => events.map(({ type }) => type), ['pushed', 'turned']],
    follow: [
      ({ before, after, lit }) => [before, after].map(({ facing }) => placeOf(lit.top[0], facing)),
      ['a1', 'a3'],
    ],
  },

  way: {
    start: [({ before, events }) => [before.pawns.red[0], dice(events), moved(events)], [-1, ['red 6'], ['red -1>0']]],
    track: [({ after, events }) => [steps(events), isOnTrack(track(after), after.pawns.red[0])], [['red 1'], true]],
    path: [({ after }) => [isOnTrack, isInHouse].map((is) => is(track(after), after.pawns.red[0])), [false, false]],
    house52: [({ after }) => [track(after).squares, after.pawns.red[0]], [52, 56]],
    house40: [({ after }) => [track(after).squares, isInHouse(track(after), after.pawns.red[0])], [40, true]],
  },
  entering: {
    miss: [({ events }) => all(events, 'passed').map(({ why }) => why), ['needsSix', 'needsSix']],
    six: [({ events }) => [dice(events), moved(events)], [['red 6'], ['red -1>0']]],
    again: [({ before, events }) => [before.mover, moved(events)], ['red', ['red 0>4']]],
  },
  moving: {
    jump: [
      ({ before, events }) => [dice(events), square(before, 'red', 0), square(before, 'blue', 0), moved(events)],
      [['red 4'], 5, 6, ['red 3>7']],
    ],
  },
  capturing: {
    land: [({ after, events }) => [dice(events), captured(events), after.pawns.blue[0]], [['red 3'], ['blue'], -1]],
  },
  home: {
    path: [({ events }) => moved(events)[0], 'red 49>53'],
    any: [({ events, after }) => [dice(events), steps(events), after.result], [['red 5'], ['red 3'], ['red']]],
    taken: [(beat) => [dice(beat.events)[0], refusal(beat, '38+3')], ['red 3', 'ownPawn']],
    exact: [({ events, after }) => [moved(events), after.result], [['red 38>40'], ['red']]],
  },
  sixAgain: {
    off: [({ events, after }) => [steps(events), after.mover], [['red 6'], 'blue']],
    on: [({ events }) => dice(events), ['red 6', 'red 2']],
  },
  sum: {
    off: [({ events }) => [dice(events), steps(events)], [['red 4'], ['red 4']]],
    on: [({ events }) => [dice(events)[0], steps(events)], ['red 4,2', ['red 6']]],
    enter: [({ events, after }) => [dice(events), moved(events), after.dice], [['red 6,2'], ['red -1>0'], []]],
  },
  split: {
    on: [({ events }) => moved(events), ['red 6>10', 'red 3>5']],
    together: [({ events }) => [dice(events), steps(events)], [['red 4,2'], ['red 6']]],
  },
  stopShort: {
    off: [(beat) => refusal(beat, '3+4'), 'ownPawn'],
    on: [({ after }) => after.pawns.red, [7, 6, -1, -1]],
  },
  share: {
    on: [({ after }) => after.pawns.red, [7, 7, -1, -1]],
    both: [({ events }) => captured(events), ['red', 'red']],
  },
  blockade: {
    on: [({ after }) => after.pawns.red, [7, 7, -1, -1]],
    blocks: [(beat) => refusal(beat, `${beat.before.pawns.blue[0]}+5`), 'blockade'],
  },
  safeStart: {
    off: [({ events }) => events[1].captures, [{ colour: 'red', pawn: 1, from: 0 }]],
    on: [({ after, events }) => [square(after, 'blue', 0), square(after, 'red', 1), captured(events)], [0, 0, []]],
  },
  safeSquares: {
    off: [({ events }) => captured(events), ['blue']],
    on: [({ after }) => [square(after, 'blue', 0), square(after, 'red', 0), track(after).safeSquares[0]], [8, 8, 8]],
  },
  exact: {
    off: [({ events }) => [dice(events), moved(events)], [['red 5'], ['red 53>56']]],
    on: [(beat) => [dice(beat.events)[0], refusal(beat, '53+5'), moved(beat.events)], ['red 5', 'overshoot', []]],
    home: [({ events }) => [dice(events), moved(events)], [['red 3'], ['red 53>56']]],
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
  board40: {
    off: [({ after }) => [track(after).squares, isOnTrack(track(after), after.pawns.red[0])], [52, true]],
    on: [({ events, after }) => [moved(events), isInHouse(track(after), 42)], [['red 39>42'], true]],
    tooFar: [(beat) => refusal(beat, '42+5'), 'overshoot'],
  },
  pawns3: { off: [homeAndOut, [3, 1, null]], on: [homeAndOut, [3, 0, ['red']]] },
  pawns2: { off: [homeAndOut, [2, 2, null]], on: [homeAndOut, [2, 0, ['red']]] },
  headStart: {
    off: [({ before, events }) => [before.pawns.red, events[1].why], [[-1, -1, -1, -1], 'needsSix']],
    on: [({ before, events }) => [before.pawns.red, moved(events)], [[0, -1, -1, -1], ['red 0>3']]],
  },
  threeTries: {
    off: [({ after }) => after.mover, 'blue'],
    on: [({ events }) => dice(events), ['red 2', 'red 4', 'red 6']],
  },
  clearStart: {
    off: [({ after }) => after.pawns.red, [7, 0, -1, -1]],
    on: [(beat) => [refusal(beat, '4+3'), ludo.legal(beat.states[1])], ['clearStart', ['0+3']]],
  },
  mustEnter: {
    off: [({ events }) => moved(events), ['red 4>10']],
    on: [(beat) => [refusal(beat, '4+6'), ludo.legal(beat.states[1])], ['mustEnter', ['enter']]],
  },
  mustCapture: {
    off: [
      ({ states, events }) => [captured(ludo.play(states[1], '9+3').value.events), moved(events)],
      [['blue'], ['red 2>5']],
    ],
    on: [(beat) => [refusal(beat, '2+3'), captured(beat.events)], ['mustCapture', ['blue']]],
  },
};
