import { BLOCK, BLOCK_TOP, LEG, PEG, RAMP, STAND, TRAY } from '../dimensions.ts';

type Triple = [number, number, number];
type Span = readonly [number, number];

export interface BoxShape {
  readonly args: Triple;
  readonly position: Triple;
}

/** Walls this thick cannot be tunnelled through in one step. */
const THICK = 1;
/** A true cylinder rolls for ever. */
const PEG_SIDES = 12;

const [PEGS, SOLIDS, GUIDES, HELD, OUTSIDE_GUIDES] = [1, 2, 4, 8, 16];
const meeting = (own: number, others: number): number => own * 0x10000 + others;

/**
 * What meets what. A held thing meets only pegs, so that wood cannot tear it from the hand. A guided peg is not tested
 * against what the guides keep it from, which is most things.
 */
export const GROUPS = {
  peg: meeting(PEGS, PEGS | SOLIDS | HELD | OUTSIDE_GUIDES),
  guidedPeg: meeting(PEGS, PEGS | SOLIDS | HELD | GUIDES),
  solid: meeting(SOLIDS, PEGS),
  guide: meeting(GUIDES, PEGS),
  outsideGuides: meeting(OUTSIDE_GUIDES, PEGS),
  held: meeting(HELD, PEGS),
} as const;

function box([left, right]: Span, [bottom, top]: Span, [back, front]: Span): BoxShape {
  return {
    args: [Math.abs(right - left) / 2, (top - bottom) / 2, (front - back) / 2],
    position: [(left + right) / 2, (bottom + top) / 2, (back + front) / 2],
  };
}

/** The corners of a side view, given as heights and depths, drawn out between two widths. */
function drawnOut(across: Span, outline: readonly Span[]): Float32Array {
  return new Float32Array(across.flatMap((x) => outline.flatMap(([y, z]) => [x, y, z])));
}

function rings(corners: number, turn: number, radius: number, y: number): number[] {
  const angles = Array.from({ length: corners }, (_, corner) => (2 * Math.PI * (corner + turn)) / corners);
  return angles.flatMap((angle) => [-y, y].flatMap((end) => [radius * Math.cos(angle), end, radius * Math.sin(angle)]));
}

/** A prism that ends in squares: Rapier takes only four corners of a face, so a peg on a rounder end would wobble. */
export const PEG_HULL = new Float32Array([
  ...rings(PEG_SIDES, 0.5, PEG.radius * 1.02, PEG.length / 2 - PEG.ease / 2),
  ...rings(4, 0, PEG.radius * 0.94, PEG.length / 2),
]);

const OUTSIDE = TRAY.halfWidth + TRAY.wall;
const END = TRAY.front + TRAY.wall;
const SIDES = [-1, 1];

export const TRAY_FLOOR_BOX = box([-OUTSIDE, OUTSIDE], [-THICK, TRAY.floor], [RAMP.front - PEG.length, END]);

/** The tray's rim, the runners and the legs. */
export const STAND_BOXES: readonly BoxShape[] = [
  box([-OUTSIDE, OUTSIDE], [-THICK, TRAY.rim], [TRAY.front, END]),
  ...SIDES.flatMap((side) => [
    box([side * TRAY.halfWidth, side * OUTSIDE], [-THICK, TRAY.rim], [TRAY.back, END]),
    box([side * OUTSIDE, side * STAND.outer], [STAND.height - STAND.runner, STAND.height], [STAND.back, STAND.front]),
    ...[-LEG.z, LEG.z].map((z) =>
      box([side * (LEG.x - LEG.radius), side * STAND.outer], [-THICK, STAND.height], [z - LEG.radius, z + LEG.radius]),
    ),
  ]),
];

export const RAMP_RIM_HULLS: readonly Float32Array[] = SIDES.map((side) =>
  drawnOut(
    [side * TRAY.halfWidth, side * OUTSIDE],
    [
      [RAMP.top + TRAY.rim - TRAY.floor, RAMP.back],
      [TRAY.rim, RAMP.front],
      [-THICK, RAMP.front],
      [-THICK, RAMP.back],
    ],
  ),
);

export const RAMP_HULL = drawnOut(
  [-OUTSIDE, OUTSIDE],
  [
    [RAMP.top, RAMP.back],
    [TRAY.floor, RAMP.front],
    [-THICK, RAMP.front],
    [-THICK, RAMP.back],
  ],
);

/** About its own middle. It stops short of the real underside, so that a peg can start to tumble as it leaves. */
export const BLOCK_BOX = box(
  [-BLOCK.width / 2, BLOCK.width / 2],
  [0.04 - BLOCK.height / 2, BLOCK.height / 2],
  [-BLOCK.width / 2, BLOCK.width / 2],
);

const ACROSS: Span = [-OUTSIDE - THICK, OUTSIDE + THICK];
const UP: Span = [-THICK, BLOCK_TOP + THICK];

/** For a peg out of a bore the tray's walls go on, unseen, above the rim, so that it ends up where it is looked for. */
export const GUIDE_BOXES: readonly BoxShape[] = [
  box(ACROSS, UP, [TRAY.front, END + THICK]),
  box(ACROSS, UP, [RAMP.back - THICK, RAMP.back]),
  ...SIDES.map((side) => box([side * TRAY.halfWidth, side * ACROSS[1]], UP, [RAMP.back, END])),
];
