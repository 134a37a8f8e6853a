import { columnOf, type Hole, rowOf } from '../../rules/foldalatti/holes.ts';

// Every length of the set, for models, colliders and animations. 1 is 10 cm; y is up and z points at the player.

export const PEG = { radius: 0.08, length: 0.2, ease: 0.016, dome: 0.007 } as const;
export const BLOCK = { width: 1, height: 0.6, ease: 0.035, pitch: 0.3 } as const;
export const BORE = { radius: 0.083, chamfer: 0.017 } as const;
export const ROD = { radius: 0.056, length: 0.95 } as const;
/** The counter that marks whose turn it is. */
export const TOKEN = { radius: 0.125, thickness: 0.034 } as const;

/** Two open frames carry the block, clear of its outer bores. Each is a runner on two legs. */
export const STAND = { height: 0.52, inner: 0.42, outer: 0.49, back: -0.48, front: 0.48, runner: 0.034 } as const;

/** The legs stand this far from the middle, to either side and to the front and back. */
export const LEG = { x: 0.462, z: 0.39, radius: 0.026 } as const;

/** The tray's inside. Its rim is low, so that a peg behind it stays in sight. */
export const TRAY = { halfWidth: STAND.inner, back: 0.42, front: 0.72, floor: 0.02, rim: 0.085, wall: 0.026 } as const;

/** The slope between the legs, from its high end at the back down to the tray's floor. It has the tray's rim. */
export const RAMP = { back: -0.44, top: 0.23, front: TRAY.back } as const;

/** A board that sawn slabs stand on: how far it reaches beyond them, and in front of and behind their cut. */
export const SHELF = { thickness: 0.04, beyond: 0.12, front: 0.17, back: 0.33 } as const;

export const BLOCK_CENTRE = STAND.height + BLOCK.height / 2;
export const BLOCK_TOP = STAND.height + BLOCK.height;

/** A bore's axis, from the middle of the block. */
export function axisOf(hole: Hole): { readonly x: number; readonly z: number } {
  return { x: (columnOf(hole) - 1) * BLOCK.pitch, z: (1 - rowOf(hole)) * BLOCK.pitch };
}

/** The height of the ramp, or of the tray's floor in front of it. */
export function floorAt(z: number): number {
  return TRAY.floor + (RAMP.top - TRAY.floor) * Math.max(0, (RAMP.front - z) / (RAMP.front - RAMP.back));
}
