import { Vector3 } from 'three';
import { BLOCK, BLOCK_CENTRE, PEG } from './dimensions.ts';
import { type Layout, UPRIGHT_SCREEN } from './layout.ts';

// The cutaway saws the block through the axes of each row of bores. A slab is the wood behind one cut.

/** Near, middle and far, as they lie on the table. */
export const ROWS = [0, 1, 2] as const;

/** Side by side, or as steps that rise away from the player. `centred` is the row that stands over the stand. */
export interface Arrangement {
  readonly steps: boolean;
  readonly centred: number;
}

const BESIDE = BLOCK.width + 0.1;
/** A nearer slab would otherwise hide the hand that stands under it. */
const RAISED = 0.13;
/** Each step is high enough to show its lowest pegs, and far enough back that they fall behind the next one. */
const STEP = { up: BLOCK.height + 0.11, back: PEG.radius + 0.03 } as const;

/** `singled` is the row of a slow push, which needs the room above and below its slab. */
export function arrangementFor(layout: Layout, singled: number | null): Arrangement {
  return { steps: layout === UPRIGHT_SCREEN && singled === null, centred: singled ?? 1 };
}

/** How far a slab moves from its place in the whole block. The rows keep their order in depth, so none cross. */
export function slabShift({ steps, centred }: Arrangement, row: number): Vector3 {
  return steps
    ? new Vector3(0, row * STEP.up, (1 - row) * STEP.back)
    : new Vector3((row - centred) * BESIDE, row < centred ? RAISED : 0, centred * BLOCK.pitch - BLOCK.pitch / 2);
}

/** How far in front of the block's middle a row is cut. */
export function cutAt(row: number): number {
  return (1 - row) * BLOCK.pitch;
}

/** The middle of a slab's cut face, on the table. */
export function slabCentre(arrangement: Arrangement, row: number): Vector3 {
  return new Vector3(0, BLOCK_CENTRE, cutAt(row)).add(slabShift(arrangement, row));
}
