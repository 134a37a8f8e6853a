import { type BufferGeometry, Float32BufferAttribute, LatheGeometry, MathUtils, PlaneGeometry, Vector2 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** Where the cloth's print begins, where the cloth ends, and where the round table does. */
export const RADIUS = { print: 2.06, cloth: 2.54, table: 2.98 } as const;
/** How often the print repeats. */
export const TILES = 32;
const THICKNESS = { cloth: 0.022, table: 0.22 } as const;
/** Painted shadows lie at height 0, just above. */
const BELOW = 0.004;

/** The `veil` is see-through, and lies over the others: the cloth's creases, and the edges where they are out of focus. */
export const ZONES = ['field', 'border', 'wood', 'veil'] as const;
export type Zone = (typeof ZONES)[number];

/** A colour, how much it covers, and how far the vertex moves outward where it is wholly out of focus. */
type Look = readonly [red: number, green: number, blue: number, cover: number, spread: number];
type Ring = readonly [radius: number, height: number, look: Look];

const linen = (shade: number, cover = 1, spread = 0): Look => [0.17 * shade, 0.26 * shade, 0.35 * shade, cover, spread];
const walnut = (shade: number, cover = 1, spread = 0): Look => [
  0.3 * shade,
  0.155 * shade,
  0.07 * shade,
  cover,
  spread,
];

function withLooks(geometry: BufferGeometry, looks: readonly Look[]): BufferGeometry {
  const column = (from: number, to: number): Float32BufferAttribute =>
    new Float32BufferAttribute(
      looks.flatMap((look) => look.slice(from, to)),
      to - from,
    );
  return geometry.setAttribute('tint', column(0, 4)).setAttribute('spread', column(4, 5));
}

/** Rings from the outside in. */
function turned(rings: readonly Ring[]): BufferGeometry {
  const sides = 3 * TILES;
  const geometry = new LatheGeometry(
    rings.map(([radius, height]) => new Vector2(radius, height - BELOW)),
    sides,
  );
  return withLooks(geometry, Array.from({ length: sides + 1 }, () => rings.map(([, , look]) => look)).flat());
}

/** In focus it is a hair wide, and is not seen. */
function softEdge(radius: number, height: number, looks: readonly Look[]): BufferGeometry {
  return turned(looks.map((look, ring) => [radius - ring * 0.0002, height, look]));
}

/** Across a crease: how far from its middle, how light, and how much it covers. */
const FOLD = [
  [-0.13, 1.25, 0],
  [-0.012, 1.4, 0.5],
  [0.012, 0.62, 0.55],
  [0.11, 0.75, 0],
] as const;

/** Where the cloth was folded in the drawer: a ridge that wanders and fades, this far from the middle and turned so. */
function crease(offset: number, turn: number): BufferGeometry {
  const half = Math.sqrt((RADIUS.cloth - 0.1) ** 2 - offset ** 2);
  const geometry = new PlaneGeometry(1, 2 * half, FOLD.length - 1, 28).rotateX(-Math.PI / 2);
  const position = geometry.getAttribute('position');
  const looks = Array.from({ length: position.count }, (_, vertex) => {
    const along = position.getZ(vertex);
    const [across, shade, cover] = FOLD[vertex % FOLD.length] ?? FOLD[0];
    position.setX(vertex, offset + across * (1 + 0.3 * Math.sin(3.1 * along)) + 0.012 * Math.sin(2.3 * along + turn));
    position.setY(vertex, -BELOW / 2);
    const strength = (0.72 + 0.28 * Math.sin(1.9 * along + 2)) * MathUtils.smoothstep(half - Math.abs(along), 0, 0.3);
    return linen(shade, cover * strength);
  });
  return withLooks(geometry.rotateY(turn), looks);
}

const WOOD_LEVEL = -THICKNESS.cloth;
const HEM = RADIUS.cloth - 0.025;
const EDGE = RADIUS.table - 0.06;

const SHAPES: Readonly<Record<Zone, () => BufferGeometry>> = {
  field: () => turned([RADIUS.print, 1.6, 1.1, 0.6, 0].map((radius) => [radius, 0, linen(1)])),
  border: () =>
    turned([
      [RADIUS.cloth, WOOD_LEVEL, linen(0.5)],
      [RADIUS.cloth - 0.006, -0.006, linen(1.05)],
      [HEM, 0.002, linen(1.25)],
      [HEM - 0.03, 0, linen(0.9)],
      [HEM - 0.05, 0, linen(1)],
      [RADIUS.print, 0, linen(1)],
    ]),
  wood: () =>
    turned([
      [RADIUS.table - 0.05, -THICKNESS.table, walnut(0.6)],
      [RADIUS.table, WOOD_LEVEL - 0.07, walnut(1)],
      [RADIUS.table - 0.02, WOOD_LEVEL - 0.02, walnut(1.12)],
      [EDGE, WOOD_LEVEL, walnut(1)],
      [RADIUS.cloth + 0.04, WOOD_LEVEL, walnut(1)],
      [RADIUS.cloth - 0.01, WOOD_LEVEL, walnut(0.3)],
    ]),
  veil: () =>
    mergeGeometries([
      softEdge(EDGE, WOOD_LEVEL + 0.004, [
        walnut(1, 0, 0.46),
        walnut(1, 0.3, 0.27),
        walnut(1, 1, 0.06),
        walnut(1, 0, -0.1),
      ]),
      softEdge(HEM, 0.003, [linen(1, 0, 0.26), linen(1, 0.35, 0.15), linen(1, 1, 0.04), linen(1, 0, -0.07)]),
      crease(-1.5, 0.16),
      crease(-0.25, Math.PI / 2 + 0.16),
    ]),
};

/** A round table at height 0, under a blue-dyed linen cloth. */
export function zoneGeometry(zone: Zone): BufferGeometry {
  return SHAPES[zone]();
}
