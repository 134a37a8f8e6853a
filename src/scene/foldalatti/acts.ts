import { MathUtils } from 'three';
import { BORE_DEPTH } from '../../rules/foldalatti/bores.ts';
import type { Direction, Push, Rodding } from '../../rules/foldalatti/state.ts';
import { between, carried, type Pose } from '../table/pose.ts';
import { during, ease, type Script, toward, until } from '../table/script.ts';
import type { Knock } from '../table/sounds.ts';
import type { BlockBody, DrawnPeg } from './blockBody.ts';
import { BLOCK, PEG } from './dimensions.ts';
import { PITCH } from './fall.ts';
import type { LoosePegs } from './loosePegs.ts';
import { Plunge } from './plunge.ts';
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

const SECONDS = { carry: 0.26, lower: 0.05, press: 0.16, turn: 1.5, bore: 0.37, allBores: 1.55 } as const;
/** The rod's tip waits this far above the block. */
export const ROD_CLEARANCE = 0.05;

export function* push(pieces: Pieces, { hole, colour, fallen }: Push): Script {
  const { block, loose, knock } = pieces;
  const from = loose.take(colour);
  const mouth = (): Pose => block.inBore(hole, -PEG.length / 2);
  // A hand has brought it most of the way.
  const isNear = from.position.distanceTo(mouth().position) < BLOCK.pitch;
  yield* during(isNear ? SECONDS.lower : SECONDS.carry, (progress) => {
    const pose = isNear ? between(from, mouth(), progress) : carried(from, mouth(), progress, 0.25);
    pieces.inHand = { colour, pose };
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
    block.bores[hole] = block.bores[hole].slice(0, -1);
    block.release(hole, fallen.colour, (pose) => loose.drop(fallen, pose));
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

/** Of the time for one bore, the rod goes down until the first share, and up until the second. Then it moves on. */
const STROKE = { down: 0.55, up: 0.8 } as const;

/** The rod through one bore after another. It goes by the clock, so a slow device takes no longer. */
export function* drive({ block, loose, rod, knock }: Pieces, { bores }: Rodding): Script {
  const plunges = bores
    .filter(({ pegs }) => pegs.length > 0 || bores.length === 1)
    .map(({ hole, pegs }) => new Plunge(block, loose, hole, pegs));
  const each = Math.min(SECONDS.bore, SECONDS.allBores / plunges.length);
  const speed = (BLOCK.height + ROD_CLEARANCE) / (each * STROKE.down);
  const above = ({ hole }: Plunge): Pose => block.inBore(hole, -ROD_CLEARANCE);
  const [first] = plunges;
  if (!first) {
    return;
  }
  rod.headFor(above(first));
  yield* until(() => rod.arrived);
  let done = 0;
  yield* during(each * plunges.length, (progress) => {
    const index = Math.min(Math.floor(progress * plunges.length), plunges.length - 1);
    const share = progress * plunges.length - index;
    const plunge = plunges[index] ?? first;
    for (; done < index + Number(share >= STROKE.down); done++) {
      plunges[done]?.press(BLOCK.height, speed);
      knock(0.5, PITCH.block);
    }
    const sunk = share < STROKE.down ? share / STROKE.down : 1 - MathUtils.smoothstep(share, STROKE.down, STROKE.up);
    const depth = MathUtils.lerp(-ROD_CLEARANCE, BLOCK.height, sunk);
    const next = above(plunges[index + 1] ?? plunge);
    plunge.press(depth, speed);
    rod.put(between(block.inBore(plunge.hole, depth), next, MathUtils.smoothstep(share, STROKE.up, 1)));
  });
}

/** Sees a plunge through that a hand began. A rod that was left in the bore goes down with the pegs. */
export function* finish({ block, rod, knock }: Pieces, plunge: Plunge, isHeld: () => boolean): Script {
  const speed = BLOCK.height / (SECONDS.bore * STROKE.down);
  const withRod = !isHeld() && !plunge.emptied;
  while (!plunge.emptied) {
    plunge.press(toward(plunge.depth, BLOCK.height, speed * (yield)), speed);
    if (withRod && !isHeld()) {
      rod.put(block.inBore(plunge.hole, plunge.depth), block.inBore(plunge.hole, -ROD_CLEARANCE));
    }
  }
  knock(0.5, PITCH.block);
}
