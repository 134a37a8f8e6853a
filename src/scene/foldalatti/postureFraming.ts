import { MathUtils, Vector3 } from 'three';
import { columnOf, type Place, rowOf } from '../../rules/foldalatti/holes.ts';
import type { Size } from '../table/freeArea.ts';
import { BLOCK_REACH, IN_HAND } from './blockBody.ts';
import { BLOCK, BLOCK_TOP, PEG, SHELF, STAND, TRAY } from './dimensions.ts';
import { LAYOUTS, type Layout, LONG_LENS } from './layout.ts';
import { ONLY_HOLE, type Posture } from './posture.ts';
import { type Arrangement, ROWS, rackFor, slabCentre } from './slabs.ts';
import { SLOW_PUSH_HOVER } from './slowPush.ts';

type View = Layout['view'];

/** No two of these are alike, so the camera comes round to each from wherever it was. */
const HOMES = {
  inHand: { azimuth: 0, elevation: IN_HAND.elevation },
  /** From here the nine columns stand between each other, and most of every peg's side shows. */
  xray: { azimuth: 23, elevation: 52 },
  /** Low enough to read the cut faces. */
  level: { azimuth: 0, elevation: 21 },
  /** Steps are tall, so the table's depth is given less of the screen. */
  steps: { azimuth: 0, elevation: 15 },
} as const;

/** Room beside a slab for the names of a slow push's pegs. */
const LABEL_ROOM = 0.72;

/** With fewer pixels than this, the holes on the steps would be too small if the tray were framed too. */
const ROOM_FOR_STEPS = 490;

/** Whether the cutaway has to leave the table out of the picture. */
export function isCramped(layout: Layout, free: Size): boolean {
  return rackFor(layout, 'cutaway') === 'steps' && free.height < ROOM_FOR_STEPS;
}

/** The side of its slab on which the pegs of a slow push are named: the nearer one. */
export function labelSideOf(place: Place): -1 | 1 {
  return columnOf(place) === 0 ? -1 : 1;
}

function cornersOfFace(arrangement: Arrangement, row: number, above: number): Vector3[] {
  const centre = slabCentre(arrangement, row);
  const half = BLOCK.width / 2 + SHELF.beyond;
  return [-half, half].flatMap((x) =>
    [BLOCK.height / 2 + above, -BLOCK.height / 2 - SHELF.thickness].map((y) => new Vector3(x, y, 0).add(centre)),
  );
}

function trayFront(): Vector3[] {
  return [-1, 1].map((side) => new Vector3(side * (TRAY.halfWidth + TRAY.wall), 0, TRAY.front + TRAY.wall));
}

/** As much of the table as can be shown under the block in the hand, with its holes still large. */
function tableBelow(layout: Layout): readonly Vector3[] {
  if (layout === LAYOUTS.wide) {
    return layout.view.points;
  }
  return layout === LAYOUTS.upright ? [new Vector3(0, 0, TRAY.back)] : [];
}

/** A ring that faces the camera, round the block however it is turned. */
function inHandView(layout: Layout): View {
  const { centre, elevation } = IN_HAND;
  const ring = [0, 1, 2, 3].map((quarter) =>
    new Vector3(BLOCK_REACH, 0, 0)
      .applyAxisAngle(new Vector3(0, 0, 1), (quarter * Math.PI) / 2)
      .applyAxisAngle(new Vector3(1, 0, 0), -MathUtils.degToRad(elevation))
      .add(centre),
  );
  return { ...LONG_LENS, home: HOMES.inHand, pivot: centre, points: [...ring, ...tableBelow(layout)] };
}

/** The piles may leave the picture, as holes that are seen at a slant need the room. */
function xrayView(layout: Layout): View {
  const table = layout === LAYOUTS.low ? [new Vector3(0, 0, STAND.front)] : trayFront();
  return { ...layout.view, home: HOMES.xray, points: [...cornersOfBlock(), ...table] };
}

function slowPushView(place: Place): View {
  const row = rowOf(place);
  const pivot = slabCentre(row, row);
  const labels = pivot.clone().setX(labelSideOf(place) * (BLOCK.width / 2 + LABEL_ROOM));
  const slab = cornersOfFace(row, row, PEG.length + SLOW_PUSH_HOVER + 0.03);
  return { ...LONG_LENS, home: HOMES.level, pivot, points: [...slab, labels, ...trayFront()] };
}

/** Room over the slabs: for a peg on its way in, and over the level ones for the page's picture of the two faces. */
const HEADROOM = { cutaway: PEG.length * 0.8, closeCutaway: PEG.length * 0.45, levelCutaway: 0.68 } as const;

/** The piece stays where it is during a slow push, so there is always room for the names of its pegs. */
function oneBoreView(): View {
  const view = slowPushView(ONLY_HOLE);
  const labels = [-1, 1].map((side) => view.pivot.clone().setX(side * (BLOCK.width / 2 + LABEL_ROOM)));
  return { ...view, points: [...view.points, ...labels] };
}

function cornersOfBlock(): Vector3[] {
  const half = BLOCK.width / 2;
  return [-half, half].flatMap((x) =>
    [-half, half].flatMap((z) => [STAND.height, BLOCK_TOP].map((y) => new Vector3(x, y, z))),
  );
}

function cutawayView(layout: Layout, posture: keyof typeof HEADROOM): View {
  const rack = rackFor(layout, posture);
  const slabs = ROWS.flatMap((row) => cornersOfFace(rack, row, HEADROOM[posture]));
  const table = rack === 'steps' ? trayFront() : layout.view.points;
  return {
    ...LONG_LENS,
    home: rack === 'steps' ? HOMES.steps : HOMES.level,
    pivot: slabCentre(rack, 1),
    points: posture === 'closeCutaway' ? slabs : [...slabs, ...table],
  };
}

/** How the camera sees the block in a posture. `pushed` is the place of a slow push. */
export function viewOf(layout: Layout, posture: Posture['is'], pushed: Place | null): View {
  switch (posture) {
    case 'standing':
      return layout.view;
    case 'inHand':
      return inHandView(layout);
    case 'xray':
      return xrayView(layout);
    case 'closeStanding':
      return { ...layout.view, points: layout === LAYOUTS.wide ? layout.view.points : cornersOfBlock() };
    case 'oneBore':
      return oneBoreView();
    case 'slowPush':
      return slowPushView(pushed ?? ONLY_HOLE);
    default:
      return cutawayView(layout, posture);
  }
}
