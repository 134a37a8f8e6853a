import { MathUtils, Vector3 } from 'three';
import { toward } from '../table/script.ts';
import { BLOCK, BLOCK_CENTRE, SHELF } from './dimensions.ts';
import { type Layout, WIDE } from './layout.ts';
import type { Posture } from './posture.ts';

// The cutaway saws the block through the axes of each row of bores. A slab is the wood behind one cut.

/** Near, middle and far, as they lie on the table. */
export const ROWS = [0, 1, 2] as const;

/** What the slabs stand on: side by side on a plank, or on steps that rise away from the player. Both lie on the stand. */
export const RACKS = ['plank', 'steps'] as const;
export type Rack = (typeof RACKS)[number];

/** A rack, or the row of a slow push or of a lone bore, which stands on the stand alone. */
export type Arrangement = Rack | number;

const BESIDE = BLOCK.width + 0.07;

/** Each step is high enough to show its lowest pegs, and far enough back that they fall behind the next one. */
const STEP = { up: BLOCK.height + 0.085, back: 0.39 } as const;

/** Where the cut lies that is over the middle of the ramp. */
const MIDDLE_CUT = { level: BLOCK.pitch / 2, steps: 0.03 } as const;

/** How fast slabs close on a new arrangement, per second, and how long one takes to fade. */
const REARRANGING = { rate: 9, seconds: 0.3 } as const;

export function rackFor(layout: Layout, posture: Posture['is']): Rack {
  return layout === WIDE || posture === 'levelCutaway' ? 'plank' : 'steps';
}

/** How far in front of the block's middle a row is cut. */
export function cutAt(row: number): number {
  return (1 - row) * BLOCK.pitch;
}

/** The middle of a slab's cut face, on the table. */
export function slabCentre(arrangement: Arrangement, row: number): Vector3 {
  const onShelf = BLOCK_CENTRE + SHELF.thickness;
  switch (arrangement) {
    case 'plank':
      return new Vector3((row - 1) * BESIDE, onShelf, MIDDLE_CUT.level);
    case 'steps':
      return new Vector3(0, onShelf + row * STEP.up, MIDDLE_CUT.steps + (1 - row) * STEP.back);
    default:
      return new Vector3((row - arrangement) * BESIDE, BLOCK_CENTRE, MIDDLE_CUT.level);
  }
}

/** How the slabs lie when the block is open, on their way from one arrangement to the next. */
export class Spread {
  readonly #shifts = ROWS.map(() => new Vector3());
  readonly #shown = new Map<Arrangement, number>();

  /** Says whether anything has further to go. */
  advance(seconds: number, arrangement: Arrangement): boolean {
    const shifting = this.#shifts.map((shift, row) => {
      const goal = slabCentre(arrangement, row).sub(new Vector3(0, BLOCK_CENTRE, cutAt(row)));
      shift.lerp(goal, 1 - Math.exp(-REARRANGING.rate * seconds));
      return !(shift.distanceTo(goal) < 0.002 ? shift.copy(goal) : shift).equals(goal);
    });
    const fading = [...RACKS, ...ROWS].map((part) => {
      const isSlabOnRack = typeof part === 'number' && typeof arrangement !== 'number';
      const goal = Number(part === arrangement || isSlabOnRack);
      this.#shown.set(part, toward(this.#shown.get(part) ?? goal, goal, seconds / REARRANGING.seconds));
      return this.#shown.get(part) !== goal;
    });
    return [...shifting, ...fading].includes(true);
  }

  /** How far a slab is from its place in the whole block. The slabs part before they line up, so that none cross. */
  shiftOf(row: number, open: number): Vector3 {
    const apart = MathUtils.smoothstep(open, 0, 0.7);
    return new Vector3(apart, apart, MathUtils.smoothstep(open, 0.55, 1)).multiply(this.#shifts[row] ?? new Vector3());
  }

  /** How much of a rack or of a row's slab is there, from 0 to 1. */
  presenceOf(part: Arrangement, open: number): number {
    const whenWhole = Number(typeof part === 'number');
    return MathUtils.lerp(whenWhole, this.#shown.get(part) ?? whenWhole, MathUtils.smoothstep(open, 0.2, 0.8));
  }
}
