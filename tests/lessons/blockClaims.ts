import { holesOnTop, holesUnderneath } from '../../src/rules/foldalatti/bores.ts';
import { encircledHoles } from '../../src/rules/foldalatti/encircle.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { placeOf } from '../../src/rules/foldalatti/holes.ts';
import { barOn } from '../../src/rules/foldalatti/legal.ts';
import { MODES } from '../../src/rules/foldalatti/modes.ts';
import { findPattern, THREE_IN_A_ROW } from '../../src/rules/foldalatti/patterns.ts';

const played = (state, ...moves) => moves.reduce((at, move) => foldalatti.play(at, move).value.state, state);
const fallen = (events) => events.flatMap(({ fallen }) => (fallen ? `${fallen.colour}:${fallen.fate}` : []));
const under = ({ bores }) => ['red', 'black'].map((colour) => holesUnderneath(bores, colour).length);
const top = ({ bores }) => ['red', 'black'].map((colour) => holesOnTop(bores, colour).length);
const rows = ({ bores }, colour) =>
  [holesOnTop, holesUnderneath].map((face) => Boolean(findPattern(THREE_IN_A_ROW, face(bores, colour))));
const lookWinner = (state) => played(state, 'look').ending?.result ?? 'nobody';
const ending = ({ after: { ending } }) => `${ending?.result} ${ending?.reason}`;
const barred = (state) => Object.keys(state.bores).filter((hole) => barOn(state, hole));
const undecided = [({ before, task }) => [lookWinner(before), task.answer], ['nobody', 'nobody']];
const winsByLook = [({ before, after }) => [before.ending, after.ending.result], [null, 'red']];

/** The claims of the block's lessons in one mode or variation; see `CLAIMS`. */
export const BLOCK_CLAIMS = {
  common: {
    opening: [({ before }) => [before.mover, MODES[before.options.mode].opening, barred(before)], ['red', 9, []]],
    hidden: [({ before }) => Object.values(foldalatti.view(before, 'memory').bores).flat().includes('unknown'), true],
  },
  learnKnockout: {
    out: [({ events }) => fallen(events), ['black:out']],
    which: [({ events, task }) => [fallen(events), task.answer], [['red:hand'], 'red']],
    free: [({ after, events }) => [fallen(events), after.hand], [['black:hand'], { red: 3, black: 1 }]],
    last: [({ before, states }) => [before.hand.black, under(before)[1], under(states[1])[1]], [1, 1, 0]],
    end: [ending, 'red emptyHand'],
  },
  learnMajority: {
    sink: [({ before, after }) => [under(before)[0], under(after)[0]], [1, 2]],
    who: undecided,
    tie: [({ before }) => [under(before), before.ending, before.mover], [[2, 2], null, 'black']],
    swap: [({ events, after }) => [fallen(events), under(after)], [['black:hand'], [3, 1]]],
    look: winsByLook,
    end: [(step) => [ending(step), step.after.ending.scores], ['red look', { red: 3, black: 1 }]],
  },
  learnFinalBelow: {
    out: [({ events }) => fallen(events), ['red:out']],
    who: [({ before, task }) => [under(before), task.answer], [[2, 3], 'black']],
    last: [({ before, after }) => [before.hand, under(after)], [{ red: 1, black: 0 }, [3, 2]]],
    end: [ending, 'red finalCount'],
  },
  learnFinalBoth: {
    cover: [({ before, after }) => [before.bores.a1[0], after.bores.a1[0]], ['black', 'red']],
    who: [({ before, task }) => [top(before), under(before), task.answer], [[4, 5], [0, 2], 'black']],
    last: [({ before, after }) => [before.hand, top(after), under(after)], [{ red: 1, black: 0 }, [5, 4], [1, 1]]],
    end: [(step) => [ending(step), step.after.ending.scores], ['red finalCount', { red: 6, black: 5 }]],
  },
  learnTopAndBottom: {
    sink: [({ after }) => under(after), [2, 0]],
    who: undecided,
    early: [({ before }) => [under(before), before.ending, before.mover], [[2, 0], null, 'black']],
    third: [({ after }) => [top(after)[0], under(after)[0]], [6, 3]],
    look: winsByLook,
    end: [ending, 'red look'],
  },
  learnPatternBelow: {
    sink: [({ after }) => holesUnderneath(after.bores, 'red'), ['a1', 'b1']],
    will: [({ after, task }) => [after.bores.c1, task.answer], [['red', 'red'], 'no']],
    finish: [({ after }) => rows(after, 'red')[1], true],
    look: winsByLook,
    end: [ending, 'red look'],
  },
  learnPatternBoth: {
    sink: [
      ({ after }) => [rows(after, 'red'), rows(after, 'black')],
      [
        [false, true],
        [true, false],
      ],
    ],
    who: undecided,
    top: [({ after }) => rows(after, 'red'), [true, true]],
    look: winsByLook,
    end: [ending, 'red look'],
  },
  learnEncircle: {
    cover: [({ after }) => after.bores.b2, ['red', 'black']],
    barred: [({ refusal }) => refusal, 'justUsed'],
    group: [
      ({ before, lit }) => [lit.top.map((hole) => before.bores[hole][0]), before.bores.c1],
      [['black', 'black'], []],
    ],
    room: [
      ({ before, lit }) => [before, played(before, lit.top[0])].map(({ bores }) => encircledHoles(bores, 'black')),
      [[], ['a1', 'b1']],
    ],
    own: [
      () => {
        const empty = foldalatti.start(foldalatti.readOptions({ mode: 'encircle' }).value, 'red');
        const shutIn = played(empty, 'c3', 'b1', 'c2', 'a2', 'a1');
        return [shutIn.phase, played(shutIn, 'b3', 'rod').lost.red];
      },
      ['turn', 1],
    ],
    many: [
      ({ before, lit, task }) => [encircledHoles(played(before, lit.top[0]).bores, 'black'), task.answer],
      [['a1', 'b1'], 'two'],
    ],
    shut: [({ before, after }) => [before.lost.black, after.phase], [5, 'rod']],
    rod: [({ after }) => [Object.values(after.bores).flat(), after.lost.black], [[], 7]],
    end: [ending, 'red captives'],
  },
  learnSolitaire: {
    sink: [({ after }) => [after.options.goal[0], after.bores.a1[2]], ['r', 'red']],
    many: [
      ({ before, task }) => [
        played(before, 'red:b1').bores.b1[2],
        played(before, 'red:b1', 'red:b1').bores.b1[2],
        task.answer,
      ],
      ['red', 'black', 'two'],
    ],
    twice: [({ after }) => [after.options.goal[1], after.bores.b1[2]], ['b', 'black']],
    look: [ending, 'solved look'],
    end: [({ after }) => after.turns, 4],
  },
  learnNoRepeat: {
    sink: [({ before, after }) => [before.lost.black, after.bores.b1.length], [4, 3]],
    may: [({ before, lit, task }) => [barOn(before, lit.top[0]), task.answer], ['noRepeat', 'no']],
    theirs: [({ before, refusal }) => [before.latestPush.black, refusal], ['a1', 'noRepeat']],
    moves: [({ states }) => barred(states[1]), ['a1', 'c1']],
    fifth: [({ events }) => fallen(events), ['black:captive']],
    end: [ending, 'red captives'],
  },
  learnTurning: {
    sink: [({ before, after }) => [before.lost.black, after.bores.c1.length], [4, 3]],
    turn: [({ before, after }) => [before.phase, after.facing], ['turning', 1]],
    where: [({ after, lit, task }) => [placeOf(lit.top[0], after.facing), task.answer], ['a3', 'a3']],
    fifth: [({ events }) => fallen(events), ['black:captive']],
    end: [ending, 'red captives'],
  },
};

const after = ([event], { before }) => played(before, event.type === 'looked' ? 'look' : event.hole);
const doesNotWin = (events) => events.at(-1).ending?.result !== 'red';

/** See `OBJECTIONS`. */
export const BLOCK_OBJECTIONS = {
  pressLook: ([event]) => event.type === 'pushed',
  noSwap: (events, step) => under(after(events, step)).join() !== '3,1',
  stillBehind: doesNotWin,
  notEnough: doesNotWin,
  noneSinks: (events, step) => under(after(events, step))[0] <= under(step.before)[0],
  noRowUnder: (events, step) => !rows(after(events, step), 'red')[1],
  notBothRows: (events, step) => rows(after(events, step), 'red').includes(false),
  stillFree: (events, step) => under(after(events, step))[1] > 0,
  notShut: (events, step) => after(events, step).bores.c1.length === 0,
  nothingFalls: ([event]) => event.fallen === null,
  turnRight: ([event]) => event.direction === 'left',
};
