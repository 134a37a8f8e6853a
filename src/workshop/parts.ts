import { BORE_DEPTH, COLOURS } from '../rules/foldalatti/bores.ts';
import { PEGS } from '../rules/foldalatti/options.ts';
import { PLAY, type Sizes } from './sizes.ts';

const PART_NAMES = ['block', 'peg', 'rod', 'base', 'support', 'cheek', 'back', 'slope', 'tray'] as const;
export type PartName = (typeof PART_NAMES)[number];

export interface Part {
  readonly name: PartName;
  readonly count: number;
  /** In mm. A round part's first is its diameter. */
  readonly lengths: readonly number[];
  readonly isRound?: boolean;
}

/** Enough of each colour to fill the trial bore. */
export const SPARE_PEGS = BORE_DEPTH * COLOURS.length;
/** In mm: what a saw cut and its sanding take, and the end of the dowel that is held for the last cut. */
export const SAW_CUT = 3;
export const END_TO_HOLD = 100;

const PEG_COUNT = PEGS.usual * COLOURS.length + SPARE_PEGS;

/** What the list and the drawing call a part. */
export function letterOf(name: PartName): string {
  return String.fromCharCode('A'.charCodeAt(0) + PART_NAMES.indexOf(name));
}

export function partsOf({ dowel, pegLength, block, rod, stand, tray }: Sizes): Part[] {
  const parts: Record<PartName, Omit<Part, 'name'>> = {
    block: { count: 1, lengths: [block.width, block.width, block.height] },
    peg: { count: PEG_COUNT, lengths: [dowel, pegLength], isRound: true },
    rod: { count: 1, lengths: [rod.diameter, rod.length], isRound: true },
    base: { count: 1, lengths: [stand.width, block.width, stand.board] },
    support: { count: 2, lengths: [block.width, stand.support, stand.board] },
    cheek: { count: 2, lengths: [block.width, stand.cheek, stand.board] },
    back: { count: 1, lengths: [stand.gap, stand.back, stand.board] },
    slope: { count: 1, lengths: [block.width, stand.gap - PLAY] },
    tray: { count: 1, lengths: [tray.length, tray.width] },
  };
  return PART_NAMES.map((name) => ({ name, ...parts[name] }));
}

/** In mm, rounded up to a tenth of a metre. */
export function dowelToBuy({ pegLength }: Sizes): number {
  return Math.ceil((PEG_COUNT * (pegLength + SAW_CUT) + END_TO_HOLD) / 100) * 100;
}
