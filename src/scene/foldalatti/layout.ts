import { Box3, Euler, Quaternion, Vector3 } from 'three';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Fate } from '../../rules/foldalatti/modes.ts';
import type { Framing } from '../table/framing.ts';
import type { ScreenShape } from '../table/freeArea.ts';
import { LENGTHWISE, type Pose, poseAt } from '../table/pose.ts';
import { BLOCK, BLOCK_CENTRE, BLOCK_TOP, PEG, ROD, TRAY } from './dimensions.ts';

/** Where a pile lies on the right of the table; its twin on the left mirrors it. It fills rows, then layers. */
interface Patch {
  /** The first peg's place. Columns run outwards. */
  readonly x: number;
  readonly z: number;
  readonly columns: number;
  readonly rows: number;
  /** 1 if further rows come toward the player, and -1 if they go away. */
  readonly growth: 1 | -1;
}

/** Where the loose parts of the set lie, and how the camera sees them. */
export interface Layout {
  readonly hand: Patch;
  /** No mode has both captives and pegs that are out of the game, so these two overlap. */
  readonly captive: Patch;
  readonly out: Patch;
  readonly rod: Pose;
  /** Where the turn's counter lies when it is Black's turn; Red's place mirrors it. */
  readonly token: { readonly x: number; readonly z: number };
  readonly view: Pick<Framing, 'pivot' | 'distance' | 'home' | 'points' | 'table'>;
}

/** A pile is set down by hand: each peg stands up to this far from its exact place. */
const STRAY = 0.007;
const SPACING = 2 * (PEG.radius + STRAY) + 0.006;
const HALF = BLOCK.width / 2;
const TRAY_END = TRAY.front + TRAY.wall;

function bothSides(...points: (readonly [number, number, number])[]): Vector3[] {
  return points.flatMap(([x, y, z]) => [new Vector3(x, y, z), new Vector3(-x, y, z)]);
}

/** The rod lying with its tip at a place, and the rest toward the player, turned to the right by so many radians. */
function rodAt(x: number, z: number, turn: number): Pose {
  return poseAt(x, ROD.radius, z, new Quaternion().setFromEuler(new Euler(0, turn, 0)).multiply(LENGTHWISE));
}

/** A long lens: from fourteen block-widths away, upright edges look upright. The table's far edge shows behind the set. */
export const LONG_LENS = { distance: 14, table: { z: 0.95, scale: 1 } } as const;

const PIVOT = new Vector3(0, BLOCK_CENTRE, 0);
const BLOCK_AND_TRAY = bothSides([HALF, BLOCK_TOP + 0.02, -HALF], [TRAY.halfWidth, 0, TRAY_END]);

export const WIDE: Layout = {
  hand: { x: 0.77, z: 0.1, columns: 4, rows: 5, growth: -1 },
  captive: { x: 0.88, z: 0.45, columns: 3, rows: 2, growth: 1 },
  out: { x: 0.88, z: 0.4, columns: 3, rows: 2, growth: 1 },
  rod: rodAt(0.57, -0.6, 0.03),
  token: { x: 0.6, z: 0.62 },
  view: {
    ...LONG_LENS,
    pivot: PIVOT,
    home: { azimuth: 10, elevation: 36 },
    points: [...BLOCK_AND_TRAY, ...bothSides([1.42, PEG.length, 0.2], [1.24, 0, 0.66])],
  },
};

/** For a screen that stands upright: steep enough for a finger between the rows, with lost pegs in front of the tray. */
export const UPRIGHT_SCREEN: Layout = {
  hand: { x: 0.59, z: 0.72, columns: 2, rows: 5, growth: -1 },
  captive: { x: 0.14, z: 0.88, columns: 3, rows: 2, growth: 1 },
  out: { x: 0.14, z: 0.85, columns: 3, rows: 2, growth: 1 },
  rod: rodAt(0.74, -1.42, 0.03),
  token: { x: 0.72, z: 1 },
  view: {
    ...LONG_LENS,
    pivot: PIVOT,
    home: { azimuth: 0, elevation: 51 },
    points: [...BLOCK_AND_TRAY, ...bothSides([0.86, PEG.length * 2, 0.72], [0.72, 0, 1.125])],
  },
};

/** For a phone on its side, which has no room in front of the tray. */
const LOW_SCREEN: Layout = {
  hand: { x: 0.76, z: 0.14, columns: 2, rows: 5, growth: -1 },
  captive: { x: 0.85, z: 0.66, columns: 2, rows: 2, growth: -1 },
  out: { x: 0.85, z: 0.66, columns: 2, rows: 2, growth: -1 },
  rod: rodAt(0.59, -0.58, 0),
  token: { x: 0.6, z: 0.62 },
  view: {
    ...LONG_LENS,
    pivot: PIVOT,
    home: { azimuth: 0, elevation: 53 },
    points: [...BLOCK_AND_TRAY, ...bothSides([1.12, PEG.length, 0.66])],
  },
};

export const LAYOUTS: Readonly<Record<ScreenShape, Layout>> = { upright: UPRIGHT_SCREEN, low: LOW_SCREEN, wide: WIDE };

/** Red sits on the left. Captives stand with their captor, and pegs that are out lie on their owner's side. */
export function slotOf(layout: Layout, pile: Fate, colour: Colour, index: number): Pose {
  const { x, z, columns, rows, growth } = layout[pile];
  const side = (colour === 'red') === (pile === 'captive') ? 1 : -1;
  const layer = Math.floor(index / (columns * rows));
  const nth = Math.floor(index / columns) % rows;
  // A layer starts where the one below ended, so that the first pegs on top are far from the camera.
  const row = (layer % 2 === 0 ? nth : rows - 1 - nth) * growth;
  const across = side * (x + (index % columns) * SPACING);
  const along = z + row * (pile === 'out' ? PEG.length + 0.02 : SPACING);
  const stray = (phase: number): number => STRAY * Math.sin(47 * across + 71 * along + phase);
  return pile === 'out'
    ? poseAt(across, PEG.radius * (1 + 2 * layer), along + stray(0), LENGTHWISE)
    : poseAt(across + stray(0), PEG.length * (0.5 + layer), along + stray(23 * across));
}

/** The box that so many pegs of a hand take up; an empty hand keeps its first row. */
export function handBounds(layout: Layout, colour: Colour, count: number): Box3 {
  const pegs = Array.from(
    { length: Math.max(count, layout.hand.columns) },
    (_, index) => slotOf(layout, 'hand', colour, index).position,
  );
  return new Box3().setFromPoints(pegs).expandByVector(new Vector3(PEG.radius, PEG.length / 2, PEG.radius));
}
