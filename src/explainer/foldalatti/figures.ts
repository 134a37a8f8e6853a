// The block itself, from one bore to nine, and the two variations.

import { afterOpening, blockRecord } from '../../lessons/foldalatti/positions.ts';
import type { Variation } from '../../lessons/topics.ts';
import { writtenHoles } from '../../puzzles/puzzle.ts';
import { beat, type Figure, type Switched } from '../figure.ts';
import { bareBlock } from './positions.ts';

const NINE_BORES = writtenHoles('rb brr b rbb r bbr br rrb r');

export const BLOCK_FIGURES = {
  /** Its peg is the scene's alone, as no rule lets one fall through. */
  fit: { record: bareBlock({}), beats: [] },
  three: {
    record: bareBlock({}),
    opensAt: 1,
    beats: [
      beat('guide.figure.bore.one', 'red:b2'),
      beat('guide.figure.bore.two', 'black:b2'),
      beat('guide.figure.bore.three', 'black:b2'),
    ],
  },
  fourth: { record: bareBlock({ b2: 'bbr' }), beats: [beat('guide.figure.bore.four', 'black:b2')] },
  seeing: { record: bareBlock({ b2: 'bbr' }), beats: [] },
  turns: {
    record: bareBlock(NINE_BORES),
    beats: [beat('guide.figure.turns.apart', 'red:a1 black:a1 red:c2')],
  },
  opening: {
    record: blockRecord({ mode: 'capture' }, 'b2 a1 c1 a3'),
    beats: [beat('guide.figure.opening.fill', 'c3 b3 a2 c2 b1'), beat('guide.figure.opening.over', 'b2')],
  },
  look: {
    record: { ...afterOpening({ mode: 'majority' }, 'c2 a3 b2 c2 c1 c1 a3 b2'), view: 'memory' },
    beats: [beat('guide.figure.look.both', 'look')],
  },
  rod: { record: bareBlock(NINE_BORES), beats: [beat('guide.figure.rod.empties', 'rod:b2 rod:a2')] },
  groups: { record: bareBlock(writtenHoles('b b - r r - b - r')), beats: [] },
} as const satisfies Record<string, Figure>;

const CAPTURE = { mode: 'capture' };

export const VARIATION_FIGURES: Readonly<Record<Variation, Switched>> = {
  noRepeat: {
    off: { record: afterOpening(CAPTURE, 'b2'), beats: [beat('guide.figure.noRepeat.off', 'b2')] },
    on: {
      record: afterOpening({ ...CAPTURE, noRepeat: true }, 'b2'),
      beats: [beat('guide.figure.noRepeat.on', 'c1'), beat('guide.figure.noRepeat.moves', 'a1 c3')],
    },
  },
  turning: {
    off: { record: afterOpening(CAPTURE, ''), beats: [beat('guide.figure.turning.off', 'c1')] },
    on: {
      record: afterOpening({ ...CAPTURE, turning: true }, ''),
      lit: { top: ['c1'] },
      beats: [beat('guide.figure.turning.on', 'c1 right'), beat('guide.figure.turning.follow', 'b2 right')],
    },
  },
};
