import { Color } from 'three';
import { HOUSE, type Seat, YARD } from '../../rules/ludo/board.ts';
import type { PawnMove } from '../../rules/ludo/state.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import type { Decal } from '../table/decals.ts';
import { INK, PAINTS } from './colours.ts';
import { SQUARE } from './dimensions.ts';
import { onBoard } from './placing.ts';
import { type Point, placePoint } from './squares.ts';
import { type PawnId, type Stand, slotOf, standsOf } from './stands.ts';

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
}

const WHITE = new Color('#ffffff');
const DARK = new Color(INK);
const GLOW = new Color('#ffc933');
const ALARM = new Color('#e0301e');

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

function preview({ colour, path, to, captures }: PawnMove): Decal[] {
  const paint = new Color(PAINTS[colour].main);
  const landing = placePoint(colour, to);
  const steps = path.slice(0, -1).map((place) => placePoint(colour, place));
  return [
    ...steps.flatMap((step) => [spot(step, 0.26, DARK), spot(step, 0.2, paint)]),
    spot(landing, 0.16, captures.length > 0 ? ALARM : paint, { core: [0.065, 0.065], opacity: 0.55 }),
    ...ring(landing, 0.2, captures.length > 0 ? ALARM : WHITE, 0.34),
  ];
}

function light({ colour, place }: BoardPlace): Decal[] {
  const point = placePoint(colour, place);
  if (place === YARD || place === HOUSE) {
    return place === YARD ? ring(point, 2.2, GLOW) : ring([0, 0], 0.2, GLOW, 1.35);
  }
  return [spot(point, 0.62, GLOW, { blur: 0.05, opacity: 0.75 }), ...ring(point, 0.2, GLOW, 0.34)];
}

/** Round the pawns that can move, layer by layer so that neighbours merge. Of a pair either may go. */
function halos(stands: readonly Stand[]): Decal[] {
  const middles = stands.map(({ colour, place, point }) => (place === YARD ? point : placePoint(colour, place)));
  return HALO.flatMap(({ radius, colour }) => middles.map((middle) => spot(middle, radius, colour)));
}

export function markDecals(view: LudoView, { movable, aimed, lit }: Marks): Decal[] {
  const slots = movable.map(slotOf);
  const turn = view.colour
    ? [spot(placePoint(view.colour, YARD), 0.5, WHITE, { core: [0.47, 0.47], outline: 0.03 })]
    : [];
  return [
    ...turn,
    ...lit.flatMap(light),
    ...halos(standsOf(view.pawns).filter((stand) => slots.includes(slotOf(stand)))),
    ...aimed.flatMap(preview),
  ];
}
