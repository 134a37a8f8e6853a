import { Color, MathUtils, Vector3 } from 'three';
import { type Decal, SHADOW } from '../table/decals.ts';
import { shadowOffset } from '../table/light.ts';
import type { Pose } from '../table/pose.ts';
import type { BlockBody } from './blockBody.ts';
import { BLOCK, LEG, PEG, RAMP, ROD, STAND, TOKEN, TRAY } from './dimensions.ts';
import { GOLD } from './marks.ts';
import { cutAt, RACKS, ROWS } from './slabs.ts';

const GLOW = new Color('#fffaea');

/** The shade of a box, given the middle of its underside, on a level surface at or below that. */
function underBox(middle: Vector3, size: Vector3, level: number, opacity: number): Decal {
  const gap = middle.y - level;
  const radius = Math.min(0.04, size.x / 2);
  const [right, near] = shadowOffset(gap);
  const place = { x: middle.x + right, y: level, z: middle.z + near };
  const core = [size.x / 2 - radius, size.z / 2 - radius] as const;
  return { ...place, core, radius, blur: 0.018 + 0.09 * gap, height: size.y, colour: SHADOW, opacity };
}

const TRAY_END = TRAY.front + TRAY.wall;

export const STAND_SHADOWS: readonly Decal[] = [
  underBox(
    new Vector3(0, 0, (RAMP.back + TRAY_END) / 2),
    new Vector3(2 * (TRAY.halfWidth + TRAY.wall), TRAY.rim, TRAY_END - RAMP.back),
    0,
    0.5,
  ),
  ...[-LEG.z, LEG.z].map((z) =>
    underBox(new Vector3(LEG.x, 0, z), new Vector3(2 * LEG.radius, STAND.height, 2 * LEG.radius), 0, 0.4),
  ),
];

/** On its rack a slab's shadow is cut short, or it would reach over the edge into the air. */
const ON_RACK = { offset: new Vector3(0.04, 0, 0.02), beyond: new Vector3(0.09, 0, 0.04) } as const;

/** What the block throws on the cloth, whole or in slabs, and what the slabs throw on their rack. */
export function blockShadows(block: BlockBody): Decal[] {
  const { open, spread } = block;
  const underside = ({ position }: Pose): Vector3 => position.setY(position.y - BLOCK.height / 2);
  const whole = underBox(
    underside(block.pose()),
    new Vector3(BLOCK.width, BLOCK.height, BLOCK.width),
    0,
    0.44 * (1 - open),
  );
  const racked = Math.max(...RACKS.map((rack) => spread.presenceOf(rack, open))) * MathUtils.smoothstep(open, 0.9, 1);
  const ofSlab = (row: number): Decal[] => {
    const depth = Math.min(BLOCK.pitch, BLOCK.width / 2 + cutAt(row));
    const foot = underside(block.slabPose(row)).add(new Vector3(0, 0.002, cutAt(row) - depth / 2));
    const size = new Vector3(BLOCK.width, BLOCK.height, depth);

    const onRack = underBox(
      foot.clone().add(ON_RACK.offset),
      size.clone().setY(0).add(ON_RACK.beyond),
      foot.y,
      0.55 * racked,
    );
    return [underBox(foot, size, 0, 0.4 * open * spread.presenceOf(row, open)), { ...onRack, blur: 0.035 }];
  };
  return open > 0 ? [whole, ...ROWS.flatMap(ofSlab)] : [{ ...whole, turn: (-block.facing * Math.PI) / 2 }];
}

/** The shadow of a turned piece, given its middle: on the cloth or in the tray, and fainter the higher it is. */
function underTurned(middle: Vector3, axis: Vector3, radius: number, length: number): Decal[] {
  const inTray = Math.abs(middle.x) < TRAY.halfWidth && middle.z < TRAY.front;
  const floor = inTray ? TRAY.floor + 0.002 : 0;
  const upright = Math.abs(axis.y);
  const reach = MathUtils.lerp(radius, length / 2, upright);
  const gap = Math.max(0, middle.y - reach - floor - 0.01);
  const opacity = 0.55 * (1 - MathUtils.smoothstep(gap, 0, inTray ? 0.15 : 0.6));
  if (opacity === 0 || (inTray && middle.z < RAMP.front)) {
    return [];
  }
  const [x, z] = shadowOffset(gap);
  const shape = {
    radius: radius * (0.8 + 0.22 * upright),
    core: [(length / 2 - radius * 0.7) * Math.hypot(axis.x, axis.z), 0],
  } as const;
  const turn = Math.atan2(-axis.z, axis.x);
  return [
    {
      x: middle.x + x,
      y: floor,
      z: middle.z + z,
      ...shape,
      turn,
      blur: 0.014 + gap * 0.25,
      height: reach * 1.8,
      colour: SHADOW,
      opacity,
    },
  ];
}

function axisOf({ rotation }: Pose): Vector3 {
  return new Vector3(0, 1, 0).applyQuaternion(rotation);
}

export function pegShadow(pose: Pose): Decal[] {
  return underTurned(pose.position, axisOf(pose), PEG.radius, PEG.length);
}

export function rodShadow(pose: Pose, offered: boolean): Decal[] {
  const axis = axisOf(pose);
  const shadows = underTurned(
    pose.position.clone().addScaledVector(axis, ROD.length / 2),
    axis,
    ROD.radius,
    ROD.length,
  );
  const glow = shadows.flatMap((shadow) => [
    { ...shadow, height: 0, radius: 0.17, blur: 0.09, colour: GLOW, opacity: 1 },
    { ...shadow, height: 0, radius: 0.125, blur: 0.004, outline: 0.022, colour: GOLD, opacity: 1 },
  ]);
  return offered ? [...glow, ...shadows] : shadows;
}

export function tokenShadow({ x, y, z }: Vector3): Decal {
  const [right, near] = shadowOffset(y);
  const shape = { radius: TOKEN.radius, blur: 0.01 + 0.12 * y };
  return { x: x + right, y: 0, z: z + near, ...shape, colour: SHADOW, opacity: 0.6 / (1 + 3 * y) };
}
