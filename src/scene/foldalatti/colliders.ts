import type { ColliderDesc } from '@dimforge/rapier3d-compat';
import type { Rapier } from '../table/rapier.ts';
import { BLOCK, BLOCK_TOP, PEG, RAMP, STAND, TRAY } from './dimensions.ts';

type Span = readonly [number, number];

const WOOD = { friction: 0.28, restitution: 0.3 } as const;
/** Waxed: even a peg that lands on its end slides down. */
const RAMP_FRICTION = 0.12;
/** Walls this thick cannot be tunnelled through in one step. */
const THICK = 1;
/** A true cylinder rolls for ever. */
const PEG_SIDES = 12;

function hull(rapier: Rapier, points: readonly (readonly number[])[]): ColliderDesc {
  const shape = rapier.ColliderDesc.convexHull(new Float32Array(points.flat()));
  if (!shape) {
    throw new Error('A collider has no volume.');
  }
  return shape;
}

function wooden(shape: ColliderDesc): ColliderDesc {
  return shape.setFriction(WOOD.friction).setRestitution(WOOD.restitution);
}

export function pegCollider(rapier: Rapier): ColliderDesc {
  const corners = Array.from({ length: PEG_SIDES }, (_, side) => (2 * Math.PI * side) / PEG_SIDES).flatMap((angle) =>
    [-1, 1].map((end) => [PEG.radius * Math.cos(angle), (end * PEG.length) / 2, PEG.radius * Math.sin(angle)]),
  );
  return wooden(hull(rapier, corners));
}

/** The stand, the tray and the block's underside. The tray's walls go on, unseen, above its rim. */
export function standColliders(rapier: Rapier): ColliderDesc[] {
  const box = ([left, right]: Span, [bottom, top]: Span, [back, front]: Span): ColliderDesc =>
    wooden(
      rapier.ColliderDesc.cuboid(Math.abs(right - left) / 2, (top - bottom) / 2, (front - back) / 2),
    ).setTranslation((left + right) / 2, (bottom + top) / 2, (back + front) / 2);
  const across: Span = [-TRAY.halfWidth - THICK, TRAY.halfWidth + THICK];
  const up: Span = [-THICK, BLOCK_TOP + THICK];
  const along: Span = [RAMP.back - THICK, TRAY.front + THICK];
  const slope = across.flatMap((x) => [
    [x, RAMP.top, RAMP.back],
    [x, TRAY.floor, RAMP.front],
    [x, -THICK, RAMP.front],
    [x, -THICK, RAMP.back],
  ]);
  return [
    box(across, [-THICK, TRAY.floor], along),
    wooden(hull(rapier, slope)).setFriction(RAMP_FRICTION).setFrictionCombineRule(rapier.CoefficientCombineRule.Min),
    box(across, up, [TRAY.front, along[1]]),
    box(across, up, [along[0], RAMP.back]),
    // A little above the real underside, so that a peg can start to tumble as it leaves.
    box(across, [STAND.height + 0.04, up[1]], [along[0], BLOCK.width / 2]),
    ...[-1, 1].flatMap((side) => [
      box([side * TRAY.halfWidth, side * across[1]], up, along),
      box([side * STAND.inner, side * across[1]], up, [along[0], STAND.foot]),
    ]),
  ];
}
