import { Box3, Vector3 } from 'three';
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
  /** How far each layer stands inwards of the one below, where the screen's edge would cut it off. */
  readonly inset?: number;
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
  readonly view: Pick<Framing, 'pivot' | 'distance' | 'home' | 'points'>;
}

const SPACING = PEG.radius * 2 + 0.01;
const HALF = BLOCK.width / 2;
const TRAY_END = TRAY.front + TRAY.wall;

function bothSides(...points: (readonly [number, number, number])[]): Vector3[] {
  return points.flatMap(([x, y, z]) => [new Vector3(x, y, z), new Vector3(-x, y, z)]);
}

export const WIDE: Layout = {
  hand: { x: 0.92, z: 0.08, columns: 5, rows: 6, growth: -1 },
  captive: { x: 0.92, z: 0.62, columns: 5, rows: 2, growth: 1 },
  out: { x: 0.92, z: 0.62, columns: 5, rows: 2, growth: 1 },
  rod: poseAt(0.66, ROD.handle, -0.16, LENGTHWISE),
  token: { x: 1.26, z: 0.35 },
  view: {
    pivot: new Vector3(0, BLOCK_CENTRE - 0.1, 0),
    distance: 4.4,
    home: { azimuth: 10, elevation: 43 },
    points: bothSides([HALF, BLOCK_TOP + 0.06, -HALF], [TRAY.halfWidth, 0, TRAY_END], [1.7, 0.1, 0.84]),
  },
};

/** For a screen that stands upright: a close camera, the hands either side of the tray, and lost pegs in front of it. */
export const UPRIGHT_SCREEN: Layout = {
  hand: { x: 0.59, z: 1.08, columns: 2, rows: 5, growth: -1, inset: 0.03 },
  captive: { x: 0.14, z: 1.04, columns: 2, rows: 3, growth: 1 },
  out: { x: 0.082, z: 1.05, columns: 3, rows: 2, growth: 1 },
  rod: poseAt(0.98, ROD.handle, -0.8, LENGTHWISE),
  token: { x: 0.66, z: 1.3 },
  view: {
    pivot: new Vector3(0, BLOCK_CENTRE, 0),
    distance: 2,
    home: { azimuth: 0, elevation: 56 },
    points: bothSides([HALF, BLOCK_TOP + 0.04, -HALF], [0.8, PEG.length * 1.8, 1.08], [0.7, 0, 1.37]),
  },
};

/** For a phone on its side: from the usual low angle its rows of holes would be too close for a finger. */
const LOW_SCREEN: Layout = {
  ...WIDE,
  view: {
    pivot: new Vector3(0, BLOCK_CENTRE, 0),
    distance: 1.8,
    home: { azimuth: 0, elevation: 64 },
    points: bothSides([HALF, BLOCK_TOP + 0.1, -HALF], [TRAY.halfWidth, 0, TRAY_END], [1.68, PEG.length, 0.08]),
  },
};

export const LAYOUTS: Readonly<Record<ScreenShape, Layout>> = { upright: UPRIGHT_SCREEN, low: LOW_SCREEN, wide: WIDE };

/** Red sits on the left. Captives stand with their captor, and pegs that are out lie on their owner's side. */
export function slotOf(layout: Layout, pile: Fate, colour: Colour, index: number): Pose {
  const { x, z, columns, rows, growth, inset = 0 } = layout[pile];
  const side = (colour === 'red') === (pile === 'captive') ? 1 : -1;
  const layer = Math.floor(index / (columns * rows));
  const nth = Math.floor(index / columns) % rows;
  // A layer starts where the one below ended, so that the first pegs on top are far from the camera.
  const row = (layer % 2 === 0 ? nth : rows - 1 - nth) * growth;
  const across = side * (x + (index % columns) * SPACING - layer * inset);
  return pile === 'out'
    ? poseAt(across, PEG.radius * (1 + 2 * layer), z + row * (PEG.length + 0.02), LENGTHWISE)
    : poseAt(across, PEG.length * (0.5 + layer), z + row * SPACING);
}

/** The box that so many pegs of a hand take up; an empty hand keeps its first row. */
export function handBounds(layout: Layout, colour: Colour, count: number): Box3 {
  const pegs = Array.from(
    { length: Math.max(count, layout.hand.columns) },
    (_, index) => slotOf(layout, 'hand', colour, index).position,
  );
  return new Box3().setFromPoints(pegs).expandByVector(new Vector3(PEG.radius, PEG.length / 2, PEG.radius));
}
