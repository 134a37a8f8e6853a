import { Color, MathUtils, Vector3 } from 'three';
import { type Decal, SHADOW } from '../table/decals.ts';
import { shadowOffset } from '../table/light.ts';
import type { Pose } from '../table/pose.ts';
import { BLOCK_TOP, PEG, RAMP, ROD, STAND, TOKEN, TRAY } from './dimensions.ts';
import { GOLD } from './marks.ts';

const GLOW = new Color('#fffaea');

/** The shade of a box that stands on the cloth between two depths. */
function underBox(halfWidth: number, back: number, front: number, height: number, opacity: number): Decal {
  const radius = 0.08;
  const core = [halfWidth - radius, (front - back) / 2 - radius] as const;
  return { x: 0, y: 0, z: (front + back) / 2, core, radius, blur: 0.025, height, colour: SHADOW, opacity };
}

export const STAND_SHADOWS: readonly Decal[] = [
  underBox(STAND.outer + 0.01, STAND.back - 0.01, STAND.foot, BLOCK_TOP, 0.52),
  underBox(TRAY.halfWidth + TRAY.wall + 0.005, TRAY.back - TRAY.wall, TRAY.front + TRAY.wall + 0.01, TRAY.rim, 0.55),
];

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
