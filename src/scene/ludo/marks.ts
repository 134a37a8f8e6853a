import { Color } from 'three';
import { bySeat, type Seat, YARD } from '../../rules/ludo/board.ts';
import type { PawnMove } from '../../rules/ludo/state.ts';
import { isSharedHouse } from '../../rules/ludo/track.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import type { Decal } from '../table/decals.ts';
import { INK, PAINTS } from './colours.ts';
import { BOARD, PAWN, SQUARE } from './dimensions.ts';
import { type Layout, layoutOf } from './layouts.ts';
import type { Figure } from './pawnScripts.ts';
import { onBoard } from './placing.ts';
import { type PawnId, type RestingPawn, restingPawns, slotOf } from './restingPawns.ts';
import { type Point, placePoint } from './squares.ts';

/** A square, a yard or a part of the house, counted from this colour's start. */
export interface BoardPlace {
  readonly colour: Seat;
  readonly place: number;
}

/** What the page wants marked on the board. */
export interface Marks {
  readonly movable: readonly PawnId[];
  /** Moves whose path, landing and captures are shown. */
  readonly aimed: readonly PawnMove[];
  /** What a lesson lights, with whatever stands there. */
  readonly lit: readonly BoardPlace[];
  /** Where the pawns stand that a pass is about. */
  readonly stuck?: readonly BoardPlace[];
  /** Squares that a pawn has passed. */
  readonly trail?: readonly BoardPlace[];
}

const WHITE = new Color('#ffffff');
const DARK = new Color(INK);
const GLOW = new Color('#ffc933');
const ALARM = new Color('#e0301e');

/** In squares. */
const FRAME_WIDTH = 1.08;

/** Its radii are in those of the foot. */
const FOOT_RING = { outer: 1.42, inner: 1.2, fadesBy: 0.05 } as const;
const EDGES = bySeat((colour) => new Color(PAINTS[colour].dark));

const HALO = [
  { radius: 0.78, colour: DARK },
  { radius: 0.72, colour: GLOW },
  { radius: 0.56, colour: WHITE },
] as const;

/** Its lengths are in squares. */
function spot(point: Point, radius: number, colour: Color, more: Partial<Decal> = {}): Decal {
  const { x, y, z } = onBoard(point, 0.003);
  return { x, y, z, radius: radius * SQUARE, blur: 0.004, colour, opacity: 1, ...more };
}

/** Light between two dark edges, so that it shows on every paint. */
function ring(point: Point, radius: number, colour: Color, core = 0): Decal[] {
  const shape = { core: [core * SQUARE, core * SQUARE] } as const;
  return [
    spot(point, radius, DARK, { ...shape, outline: 0.054 }),
    spot(point, radius, colour, { ...shape, outline: 0.034 }),
  ];
}

/** A ring that follows the edge of one of this board's squares. */
function frame({ scale, rounding }: Layout, point: Point, colour: Color): Decal[] {
  const width = FRAME_WIDTH * scale;
  return ring(point, rounding * width, colour, (0.5 - rounding) * width);
}

function footstep(layout: Layout, { colour, place }: BoardPlace): Decal[] {
  const point = placePoint(layout, colour, place);
  return [spot(point, 0.26 * layout.scale, DARK), spot(point, 0.2 * layout.scale, new Color(PAINTS[colour].main))];
}

function preview(layout: Layout, { colour, path, to, captures }: PawnMove): Decal[] {
  const { scale, rounding } = layout;
  const paint = new Color(PAINTS[colour].main);
  const landing = placePoint(layout, colour, to);
  const core = (0.5 - rounding) * scale * SQUARE;
  return [
    ...path.slice(0, -1).flatMap((place) => footstep(layout, { colour, place })),
    spot(landing, rounding * scale, captures.length > 0 ? ALARM : paint, { core: [core, core], opacity: 0.55 }),
    ...frame(layout, landing, captures.length > 0 ? ALARM : WHITE),
  ];
}

function light(layout: Layout, { colour, place }: BoardPlace): Decal[] {
  const point = placePoint(layout, colour, place);
  if (place === YARD) {
    return ring(point, layout.yard.radius * layout.scale, GLOW);
  }
  if (isSharedHouse(layout.track, place)) {
    return ring([0, 0], 0.2, GLOW, 1.35);
  }
  return [spot(point, 0.62 * layout.scale, GLOW, { blur: 0.05, opacity: 0.75 }), ...frame(layout, point, GLOW)];
}

/** Wide enough to show round the pawn that stands there. */
function spotlight(layout: Layout, { colour, place }: BoardPlace): Decal[] {
  const point = placePoint(layout, colour, place);
  const radius = (place === YARD ? layout.yard.radius : 0.95) * layout.scale;
  return [spot(point, radius, GLOW, { opacity: 0.6 }), ...ring(point, radius, ALARM)];
}

/** Round the pawns that can move, layer by layer so that neighbours merge. Of a pair either may go. */
function halos(layout: Layout, allResting: readonly RestingPawn[]): Decal[] {
  const middles = allResting.map(({ colour, place, point }) =>
    place === YARD ? point : placePoint(layout, colour, place),
  );
  return HALO.flatMap(({ radius, colour }) => middles.map((middle) => spot(middle, radius * layout.halo, colour)));
}

/** Round the corner of the colour whose turn it is. */
function turnMark(layout: Layout, colour: Seat): Decal {
  const { corner, radius } = layout.yard.outline;
  const core = (radius - corner) * layout.scale * SQUARE;
  return spot(placePoint(layout, colour, YARD), corner * layout.scale, WHITE, { core: [core, core], outline: 0.03 });
}

/** Round a pawn's foot, as from a slant a tall pawn seems to stand on the square behind. It fades as the pawn is lifted. */
export function footRing({ colour, pose: { position }, scale }: Figure): Decal[] {
  const opacity = Math.max(0, 1 - Math.abs(position.y - BOARD.thickness) / FOOT_RING.fadesBy);
  const point: Point = [position.x / SQUARE, position.z / SQUARE];
  const radius = (PAWN.footRadius / SQUARE) * scale;
  return [
    spot(point, radius * FOOT_RING.outer, EDGES[colour], { opacity }),
    spot(point, radius * FOOT_RING.inner, WHITE, { opacity }),
  ];
}

export function markDecals(view: LudoView, { movable, aimed, lit, stuck = [], trail = [] }: Marks): Decal[] {
  const layout = layoutOf(view.options);
  const slots = movable.map(slotOf);
  const allResting = restingPawns(view);
  // Any pawn in the yard may be the one to enter.
  const entering = allResting
    .filter((resting) => slots.includes(slotOf(resting)) && resting.place === YARD)
    .map(({ colour }) => colour);
  const isMovable = (resting: RestingPawn): boolean =>
    slots.includes(slotOf(resting)) || (resting.place === YARD && entering.includes(resting.colour));
  return [
    ...(view.colour ? [turnMark(layout, view.colour)] : []),
    ...lit.flatMap((place) => light(layout, place)),
    ...stuck.flatMap((place) => spotlight(layout, place)),
    ...trail.flatMap((place) => footstep(layout, place)),
    ...halos(layout, allResting.filter(isMovable)),
    ...aimed.flatMap((move) => preview(layout, move)),
  ];
}
