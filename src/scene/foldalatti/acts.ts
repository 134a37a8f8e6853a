import { BORE_DEPTH } from '../../rules/foldalatti/bores.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import type { Direction, FallenPeg, Push, Rodding } from '../../rules/foldalatti/state.ts';
import { between, carried } from '../table/pose.ts';
import { during, ease, type Script, toward, until } from '../table/script.ts';
import type { Knock } from '../table/sounds.ts';
import type { BlockBody, DrawnPeg } from './blockBody.ts';
import { BLOCK, PEG } from './dimensions.ts';
import { PITCH } from './fall.ts';
import type { LoosePegs } from './loosePegs.ts';
import type { RodBody } from './rodBody.ts';

/** What the acts move. */
export interface Pieces {
  readonly block: BlockBody;
  readonly loose: LoosePegs;
  readonly rod: RodBody;
  readonly knock: Knock;
  /** The peg on its way from a hand to a hole. */
  inHand: DrawnPeg | null;
}

const SECONDS = { carry: 0.26, press: 0.16, turn: 1.5, step: 0.08, plunge: 0.2, withdraw: 0.09 } as const;
/** The rod's tip waits this far above the block. */
export const ROD_CLEARANCE = 0.05;

/** The lowest peg of a column has cleared the underside, and falls. */
function release({ block, loose }: Pieces, hole: Hole, peg: FallenPeg, speed: number): void {
  block.bores[hole] = block.bores[hole].slice(0, -1);
  block.release(hole, peg.colour, (pose) => loose.drop(peg, pose, speed));
}

export function* push(pieces: Pieces, { hole, colour, fallen }: Push): Script {
  const { block, loose, knock } = pieces;
  const from = loose.take(colour);
  if (fallen) {
    loose.sendOn();
  }
  yield* during(SECONDS.carry, (progress) => {
    pieces.inHand = { colour, pose: carried(from, block.inBore(hole, -PEG.length / 2), progress, 0.25) };
  });
  pieces.inHand = null;
  knock(0.45, PITCH.peg);
  const kept = block.bores[hole].slice(0, BORE_DEPTH - 1);
  block.bores[hole] = [colour, ...kept, ...(fallen ? [fallen.colour] : [])];
  yield* during(SECONDS.press, (progress) => {
    block.slide[hole] = ease(progress) - 1;
  });
  knock(0.6, PITCH.block);
  if (fallen) {
    release(pieces, hole, fallen, 0);
  }
}

export function* turn({ block, knock }: Pieces, direction: Direction): Script {
  const from = block.facing;
  yield* until(() => block.open === 0);
  yield* during(SECONDS.turn, (progress) => {
    block.facing = from + ease(progress) * (direction === 'right' ? 1 : -1);
  });
  knock(0.4, PITCH.block);
}

function* plunge(pieces: Pieces, hole: Hole, pegs: readonly FallenPeg[]): Script {
  const { block, rod, knock } = pieces;
  const stroke = BLOCK.height;
  const tipAt = (depth: number): void => rod.put(block.inBore(hole, depth));
  const speed = (stroke + ROD_CLEARANCE) / SECONDS.plunge;
  let depth = -ROD_CLEARANCE;
  // No frame takes the rod past the point where a peg comes free: two let go at once would lie inside each other.
  function* pressTo(goal: number): Script {
    while (depth < goal) {
      depth = toward(depth, goal, speed * (yield));
      block.slide[hole] = Math.max(0, depth / PEG.length);
      tipAt(depth);
    }
  }
  block.bores[hole] = pegs.map(({ colour }) => colour);
  for (const [index, peg] of [...pegs.entries()].reverse()) {
    yield* pressTo((BORE_DEPTH - index) * PEG.length);
    release(pieces, hole, peg, speed);
  }
  yield* pressTo(stroke);
  block.slide[hole] = 0;
  knock(0.5, PITCH.block);
  yield* during(SECONDS.withdraw, (progress) => tipAt(stroke - ease(progress) * (stroke + ROD_CLEARANCE)));
}

export function* drive(pieces: Pieces, { bores }: Rodding): Script {
  const { block, loose, rod } = pieces;
  if (bores.some(({ pegs }) => pegs.length > 0)) {
    loose.sendOn();
  }
  for (const [index, { hole, pegs }] of bores.entries()) {
    const from = rod.pose;
    const above = block.inBore(hole, -ROD_CLEARANCE);
    if (index === 0) {
      rod.headFor(above);
      yield* until(() => rod.arrived);
    } else {
      yield* during(SECONDS.step, (progress) => rod.put(between(from, above, ease(progress))));
    }
    yield* plunge(pieces, hole, pegs);
  }
}
