// Each mode's deciding moment. It holds under any options: no hole is used twice running, and the start fits the goal.

import { blockRecord } from '../../lessons/foldalatti/positions.ts';
import { writtenHoles } from '../../puzzles/puzzle.ts';
import { COLOURS, type Colour, letterOf, NO_PEGS, opponentOf } from '../../rules/foldalatti/bores.ts';
import { foldalatti } from '../../rules/foldalatti/game.ts';
import { byHole, HOLES, type Hole } from '../../rules/foldalatti/holes.ts';
import { makePush } from '../../rules/foldalatti/legal.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import type { BlockOptions } from '../../rules/foldalatti/options.ts';
import type { Start } from '../../rules/foldalatti/start.ts';
import { wantedUnder } from '../../rules/foldalatti/verdicts.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { type Beat, beat, type Figure } from '../figure.ts';
import { withHands } from './positions.ts';

interface Moment extends Pick<Figure, 'beats' | 'lit'> {
  readonly start: Start;
}

/** Black shows under a1, c1 and b2, and red under c3. */
const TAKING = writtenHoles('rrb br rbb r brb b br r bbr');
/** Black shows under b1 and c1, and red under b2. */
const COUNTING = writtenHoles('br brb rbb r bbr b rb r b');
const LAST_TWO = { red: 2, black: 2 };

/** Red lacks one peg of the pattern's first shape underneath. */
function patternMoment({ mode, pattern: [shape = []] }: BlockOptions): Moment {
  const [last = 'b2'] = shape;
  const isOnTopToo = mode === 'patternBoth';
  const boreAt = (hole: Hole): string => {
    if (shape.includes(hole)) {
      return hole === last ? 'br' : `${isOnTopToo ? 'r' : 'b'}br`;
    }
    return isOnTopToo ? 'b' : 'r';
  };
  const answer = HOLES.find((hole) => !shape.includes(hole));
  // Where the shape leaves Black no other hole, it is Black who looks.
  const looking = beat('guide.figure.pattern.win', `${answer ?? ''} look`);
  return {
    start: { holes: byHole(boreAt), lost: NO_PEGS },
    lit: { top: isOnTopToo ? shape : [], under: shape },
    beats: [beat(isOnTopToo ? 'guide.figure.pattern.both' : 'guide.figure.pattern.below', last), looking],
  };
}

/** Every hole is right but one, which is two pushes from it. */
function solitaireMoment({ goal }: BlockOptions): Moment {
  const topAt = (hole: Hole): Colour => COLOURS[Math.floor(HOLES.indexOf(hole) / 2) % 2] ?? 'red';
  const wantedAt = (hole: Hole): Colour | undefined => wantedUnder(goal, hole, topAt);
  const wrong = (['b2', ...HOLES] as const).find(wantedAt) ?? 'b2';
  const boreAt = (hole: Hole): readonly Colour[] => {
    const under = wantedAt(hole);
    if (!under) {
      return [topAt(hole)];
    }
    return hole === wrong ? [under, opponentOf(under), opponentOf(under)] : [topAt(hole), opponentOf(under), under];
  };
  const push = makePush(wrong, wantedAt(wrong) ?? 'red');
  return {
    start: { holes: byHole((hole) => boreAt(hole).map(letterOf).join('')), lost: NO_PEGS },
    beats: [
      beat('guide.figure.solitaire.build', push),
      beat('guide.figure.solitaire.look', 'look'),
      beat('guide.figure.solitaire.win', `${push} look`),
    ],
  };
}

function momentOf(options: BlockOptions): Moment {
  const { mode, pegs } = options;
  switch (mode) {
    case 'capture':
      return {
        start: { holes: TAKING, lost: { red: 2, black: 3 } },
        beats: [
          beat('guide.figure.capture.captive', 'a1'),
          beat('guide.figure.capture.own', 'c1'),
          beat('guide.figure.capture.win', 'b2'),
        ],
      };
    case 'knockout':
      return {
        start: withHands(TAKING, pegs, { red: 4, black: 1 }),
        beats: [
          beat('guide.figure.knockout.out', 'a1'),
          beat('guide.figure.capture.own', 'c1'),
          beat('guide.figure.knockout.win', 'b2 c3'),
        ],
      };
    case 'majority':
    case 'topAndBottom':
      return {
        start: { holes: COUNTING, lost: NO_PEGS },
        beats: [
          beat(`guide.figure.${mode}.build`, 'a1'),
          beat(`guide.figure.${mode}.look`, 'look'),
          beat(`guide.figure.${mode}.win`, 'b1 a2 look'),
        ],
      };
    case 'finalBelow':
    case 'finalBoth': {
      const middleRow = mode === 'finalBelow' ? 'rbr bbr rrb' : 'rbb rbb rrb';
      return {
        start: withHands(writtenHoles(`brb rbr brb ${middleRow} brr rb rbb`), pegs, LAST_TWO),
        beats: [beat('guide.figure.finalBelow.out', 'a1 a3'), beat(`guide.figure.${mode}.win`, 'c1 b1')],
      };
    }
    case 'patternBelow':
    case 'patternBoth':
      return patternMoment(options);
    case 'encircle':
      return {
        start: { holes: writtenHoles('b - - r b - - - -'), lost: { red: 3, black: 5 } },
        beats: [
          beat('guide.figure.encircle.push', 'b2'),
          beat('guide.figure.encircle.shut', 'b1 c1'),
          beat('guide.figure.encircle.rod', 'rod'),
        ],
      };
    case 'solitaire':
      return solitaireMoment(options);
  }
}

/** The options that their mode can use, as a record writes them. */
export function writtenOptions(options: BlockOptions): GameRecord['options'] {
  return {
    mode: options.mode,
    ...Object.fromEntries(MODES[options.mode].options.map((name) => [name, options[name]])),
  };
}

/** Adds a quarter turn wherever the rules ask for one. */
function withTurns(options: BlockOptions, beats: readonly Beat[]): Beat[] {
  let state = foldalatti.start(options, 'red');
  const made = (move: string): string[] => {
    const played = foldalatti.play(state, move);
    state = played.ok ? played.value.state : state;
    return played.ok && state.phase === 'turning' ? [move, ...made('right')] : [move];
  };
  return beats.map(({ say, moves }) => ({ say, moves: moves.flatMap(made) }));
}

export function decidingMoment(options: BlockOptions): Figure {
  const { start, beats, lit } = momentOf(options);
  return {
    record: blockRecord({ ...writtenOptions(options), start }, '', MODES[options.mode].solo ? null : 'red'),
    beats: withTurns({ ...options, start }, beats),
    lit,
  };
}
