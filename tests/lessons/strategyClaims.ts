import { RULES_OF_THUMB } from '../../src/lessons/foldalatti/rulesOfThumb.ts';
import { after } from '../../src/players/foldalatti/after.ts';
import { holesUnderneath, withPeg } from '../../src/rules/foldalatti/bores.ts';
import { encircledHoles } from '../../src/rules/foldalatti/encircle.ts';
import { HOLES, NEIGHBOURS } from '../../src/rules/foldalatti/holes.ts';
import { barOn } from '../../src/rules/foldalatti/legal.ts';
import { findPattern, THREE_IN_A_ROW } from '../../src/rules/foldalatti/patterns.ts';
import { FAIR, matchOf } from './follower.ts';

const written = ({ bores }, hole) => bores[hole].map((peg) => peg[0]).join('');
const lead = (bores) => holesUnderneath(bores, 'red').length - holesUnderneath(bores, 'black').length;
const gain = ({ bores }, hole) => lead(withPeg(bores, hole, 'red')) - lead(bores);
const hasRow = ({ bores }) => Boolean(findPattern(THREE_IN_A_ROW, holesUnderneath(bores, 'red')));
const taught = ({ task }) => task.moves[0];
const taughtBore = (step) => written(step.before, taught(step));
const taughtGain = (step) => gain(step.before, taught(step));
const boresWhere = ({ before }, holds) => HOLES.filter(holds).map((hole) => written(before, hole));
const blackTopped = (step) => boresWhere(step, (hole) => step.before.bores[hole][0] === 'black');
const gainingAsMuch = (step) => boresWhere(step, (hole) => gain(step.before, hole) >= taughtGain(step));
const swapsColour = [(step) => [taughtGain(step), gainingAsMuch(step).length], [2, 1]];

/** The claims of the lessons on rules of thumb; see `CLAIMS`. */
export const STRATEGY_CLAIMS = {
  strategy: {
    end: [
      ({ after: { ending, options } }) => {
        const { wins } = matchOf(options.mode, RULES_OF_THUMB[options.mode], FAIR, 200);
        return [ending.result, Math.min(wins, 180)];
      },
      ['red', 180],
    ],
  },
  learnCaptureStrategy: {
    cover: [
      (step) => [taughtBore(step), holesUnderneath(step.before.bores, 'black').length, step.after.lost.black],
      ['b', 4, 0],
    ],
    noThird: [(step) => [taughtBore(step), blackTopped(step)], ['b', ['b', 'br', 'br']]],
    pair: [(step) => [taughtBore(step), blackTopped(step)], ['bbr', ['b', 'b', 'bbr', 'br', 'b']]],
    all: [(step) => [blackTopped(step), step.after.lost.black], [['br', 'b', 'bbb', 'br'], 5]],
  },
  learnMajorityStrategy: {
    gain: swapsColour,
    stack: [(step) => [taughtBore(step), gainingAsMuch(step)], ['rr', ['rr', 'br', 'br']]],
    hasRoom: [
      (step) => [Math.max(...HOLES.map((hole) => gain(step.before, hole))), taughtGain(step), taughtBore(step)],
      [0, 0, 'r'],
    ],
    look: [({ before, after }) => [lead(before.bores), after.ending.result], [1, 'red']],
  },
  learnPatternBelowStrategy: {
    gain: swapsColour,
    cover: [(step) => [taughtBore(step), gainingAsMuch(step)], ['br', ['br', 'rr', 'rr']]],
    all: [(step) => [gainingAsMuch(step), hasRow(step.before), hasRow(step.after)], [['rr'], false, true]],
    look: [({ before, after }) => [hasRow(before), after.ending.result], [true, 'red']],
  },
  learnEncircleStrategy: {
    cover: [(step) => [taughtBore(step)[0], barOn(step.after, taught(step))], ['b', 'justUsed']],
    noCorner: [
      (step) => [taughtBore(step), written(step.before, 'c3'), NEIGHBOURS[taught(step)].length, NEIGHBOURS.c3.length],
      ['b', 'b', 3, 2],
    ],
    encircle: [(step) => [taught(step), encircledHoles(step.after.bores, 'black')], ['c1', ['b1']]],
  },
};

const gainsAsMuch = (hole, step) => gain(step.before, hole) === taughtGain(step);
const topAt = (hole, { before }) => before.bores[hole][0];

/** See `OBJECTIONS`. */
export const STRATEGY_OBJECTIONS = {
  cover: ([{ hole }], step) => topAt(hole, step) !== 'black' && topAt(taught(step), step) === 'black',
  noThird: ([{ hole }], { before }) => before.bores[hole].length === 2,
  pair: ([{ hole }], step) => !written(step.before, hole).startsWith('bb') && taughtBore(step).startsWith('bb'),
  look: ([{ type }], { before }) => (type === 'looked') !== (after(before, 'look').ending?.result === 'red'),
  gain: ([{ hole }], step) => gain(step.before, hole) < taughtGain(step),
  stack: ([{ hole }], step) =>
    gainsAsMuch(hole, step) && topAt(hole, step) === 'black' && topAt(taught(step), step) === 'red',
  hasRoom: ([{ hole, fallen }], step) => gainsAsMuch(hole, step) && fallen !== null && taughtBore(step).length < 3,
  encircle: (events, step) => events.at(-1).type !== 'encircled' && step.after.phase === 'rod',
  noCorner: ([{ hole }]) => ['a1', 'c1', 'a3', 'c3'].includes(hole),
};
