import { Vector3 } from 'three';
import { BLOCK_REACH, LIFTED_CENTRE } from './blockBody.ts';
import { BLOCK, PEG, TRAY } from './dimensions.ts';
import { LAYOUTS, type Layout } from './layout.ts';
import type { Posture } from './posture.ts';
import { type Arrangement, arrangementFor, ROWS, slabCentre } from './slabs.ts';
import { SLOW_PUSH_HOVER } from './slowPush.ts';

type View = Layout['view'];

/** Low enough to read the cut faces, and from far enough that the slabs look alike. */
const CUTAWAY = { distance: 7, home: { azimuth: 0, elevation: 21 } } as const;
/** Steps are tall, so the table's depth is given less of the screen. */
const STEPS = { distance: 7, home: { azimuth: 0, elevation: 15 } } as const;
const LIFTED = { distance: 4.5, home: { azimuth: 0, elevation: 38 } } as const;
/** Room under a slab for the name of its row. */
const LABEL = 0.12;
/** Room beside the slabs. Only on a wide screen do the buttons at the page's edge come near them. */
const SIDE_ROOM = { wide: 0.45, other: 0.03 } as const;

function cornersOfFace(arrangement: Arrangement, row: number, beside: number, above: number, below: number): Vector3[] {
  const centre = slabCentre(arrangement, row);
  const half = BLOCK.width / 2 + beside;
  return [-half, half].flatMap((x) =>
    [BLOCK.height / 2 + above, -BLOCK.height / 2 - below].map((y) => new Vector3(x, y, 0).add(centre)),
  );
}

function trayFront(): Vector3[] {
  return [-1, 1].map((side) => new Vector3(side * (TRAY.halfWidth + TRAY.wall), 0, TRAY.front + TRAY.wall));
}

/** A ring that faces the camera, round the block however it is turned. */
function liftedView(): View {
  const tilt = (-LIFTED.home.elevation * Math.PI) / 180;
  const points = [0, 1, 2, 3].map((quarter) =>
    new Vector3(BLOCK_REACH * (quarter % 2 === 0 ? 0.9 : 0.8), 0, 0)
      .applyAxisAngle(new Vector3(0, 0, 1), (quarter * Math.PI) / 2)
      .applyAxisAngle(new Vector3(1, 0, 0), tilt)
      .add(LIFTED_CENTRE),
  );
  return { ...LIFTED, pivot: LIFTED_CENTRE, points };
}

/** How the camera sees the block in a posture. `singled` is the row of a slow push. */
export function viewOf(layout: Layout, posture: Posture, singled: number | null): View {
  if (posture === 'standing' || posture === 'lifted') {
    return posture === 'lifted' ? liftedView() : layout.view;
  }
  const arrangement = arrangementFor(layout, singled);
  const pivot = slabCentre(arrangement, arrangement.centred);
  if (singled !== null) {
    const slab = cornersOfFace(arrangement, singled, SIDE_ROOM.other, PEG.length + SLOW_PUSH_HOVER + 0.03, 0);
    return { ...CUTAWAY, pivot, points: [...slab, ...trayFront()] };
  }
  const close = posture === 'cutawayClose';
  const beside = layout === LAYOUTS.wide ? SIDE_ROOM.wide : SIDE_ROOM.other;
  const slabs = ROWS.flatMap((row) =>
    cornersOfFace(arrangement, row, beside, PEG.length * (close || arrangement.steps ? 0.6 : 1), LABEL),
  );
  return {
    ...(arrangement.steps ? STEPS : CUTAWAY),
    pivot,
    points: close ? slabs : [...slabs, ...trayFront(), ...layout.view.points],
  };
}
