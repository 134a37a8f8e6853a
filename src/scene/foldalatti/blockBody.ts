import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { BORE_DEPTH, type Colour } from '../../rules/foldalatti/bores.ts';
import { byHole, type Facing, HOLES, type Hole, placeOf, rowOf } from '../../rules/foldalatti/holes.ts';
import type { SeenPeg } from '../../rules/foldalatti/view.ts';
import { type Pose, UPRIGHT } from '../table/pose.ts';
import { ease, toward } from '../table/script.ts';
import { axisOf, BLOCK, PEG, STAND } from './dimensions.ts';
import type { DrawnPeg } from './drawnPeg.ts';
import { FreeTurn } from './freeTurn.ts';
import { LeavingPeg } from './leavingPeg.ts';
import { type BlockWishes, isCutaway, reconcile, type SlowPush } from './posture.ts';
import { arrangementFor, ROWS, slabShift } from './slabs.ts';
import { slowColumn } from './slowPush.ts';

export type { DrawnPeg };

/** Tipped, the underside looks a little below the home camera, as if held up to it. */
const SHORT_OF_FACING = 10;
const TIPPED_FORWARD = 0.2;
/** From the middle of the block to a corner. */
export const BLOCK_REACH = Math.hypot(BLOCK.width, BLOCK.height, BLOCK.width) / 2;
/** Lifted, it clears the stand however it is turned, and so does a peg that is half out. */
export const LIFTED_CENTRE = new Vector3(0, STAND.height + BLOCK_REACH + PEG.length, 0);

const SECONDS = { tip: 0.7, xray: 0.25, open: 0.6, lift: 0.6 } as const;
const MOTIONS = ['tip', 'xray', 'open', 'lift'] as const;
/** How fast slabs close on a new arrangement, per second. */
const REARRANGING = 9;

/** The block as it is drawn: how it stands, and what is in it. */
export class BlockBody {
  /** Top first. */
  bores: Record<Hole, readonly SeenPeg[]> = byHole(() => []);
  /** How far each column lies below its place, in pegs. */
  slide: Record<Hole, number> = byHole(() => 0);
  /** Quarter turns; between whole numbers while it turns. */
  facing: Facing = 0;
  /** Each from 0 to 1. */
  tip = 0;
  xray = 0;
  open = 0;
  lift = 0;
  readonly freeTurn = new FreeTurn();
  slowPush: SlowPush | null = null;
  /** Where the oldest peg of a slow push ends, if it still lies where it fell. */
  slowLanding: Pose | null = null;
  leaving: LeavingPeg[] = [];
  /** The home camera's, in degrees. */
  #elevation = 45;
  readonly #shifts = ROWS.map(() => new Vector3());

  /** Whether it is whole and level on its stand. */
  get onStand(): boolean {
    return this.tip === 0 && this.open === 0 && this.lift === 0;
  }

  /** Moves toward what is wished, and says whether anything has further to go. */
  advance(seconds: number, wishes: BlockWishes): boolean {
    const { layout, posture, tipped, xray, slowPush } = reconcile(wishes);
    const goals = { tip: +tipped, xray: +xray, open: +isCutaway(posture), lift: +(posture === 'lifted') };
    const arrangement = arrangementFor(layout, slowPush && this.rowOf(slowPush.push.hole));
    const rearranging = this.#shifts.map((shift, row) => {
      const goal = slabShift(arrangement, row);
      shift.lerp(goal, 1 - Math.exp(-REARRANGING * seconds));
      return !(this.open === 0 || shift.distanceTo(goal) < 0.002 ? shift.copy(goal) : shift).equals(goal);
    });
    for (const motion of MOTIONS) {
      this[motion] = toward(this[motion], goals[motion], seconds / SECONDS[motion]);
    }
    if (this.lift === 0) {
      this.freeTurn.put();
    }
    this.#elevation = layout.view.home.elevation;
    this.slowPush = slowPush;
    this.leaving = this.leaving.filter((peg) => peg.advance(seconds));
    const moving = [...rearranging, ...MOTIONS.map((motion) => this[motion] !== goals[motion])];
    return this.freeTurn.advance(seconds) || moving.includes(true) || this.leaving.length > 0;
  }

  /** Forgets the pegs that are leaving, and takes up the posture at once. */
  snap(wishes: BlockWishes): void {
    this.leaving = [];
    this.advance(Number.POSITIVE_INFINITY, wishes);
  }

  /** The whole block's. Whatever the tip, its lowest edge stays on the stand. */
  pose(facing: Facing = this.facing): Pose {
    const tipped = ease(this.tip);
    const angle = tipped * MathUtils.degToRad(90 + this.#elevation - SHORT_OF_FACING);
    const reach =
      (BLOCK.width / 2 - BLOCK.ease) * Math.sin(angle) + (BLOCK.height / 2 - BLOCK.ease) * Math.abs(Math.cos(angle));
    const standing = new Vector3(0, STAND.height + reach + BLOCK.ease, tipped * TIPPED_FORWARD * Math.sin(angle));
    // It is level again before it comes near the stand.
    const turned = UPRIGHT.clone().slerp(this.freeTurn.rotation, MathUtils.smoothstep(this.lift, 0.35, 1));
    return {
      position: standing.lerp(LIFTED_CENTRE, MathUtils.smoothstep(this.lift, 0, 0.8)),
      rotation: turned.multiply(new Quaternion().setFromEuler(new Euler(-angle, (-facing * Math.PI) / 2, 0))),
    };
  }

  /** The row on the table that a hole lies in, and so its slab. */
  rowOf(hole: Hole, facing: Facing = this.facing): number {
    return rowOf(placeOf(hole, MathUtils.euclideanModulo(Math.round(facing), 4)));
  }

  /** Where the whole block would be if it had moved with one slab. */
  slabPose(row: number, facing: Facing = this.facing): Pose {
    const pose = this.pose(facing);
    const shift = this.#shifts[row];
    return shift ? { ...pose, position: pose.position.addScaledVector(shift, ease(this.open)) } : pose;
  }

  /** A point on a bore's axis, so far below the top face. With a facing of 0, holes stand for places. */
  inBore(hole: Hole, depth: number, facing: Facing = this.facing): Pose {
    const { position, rotation } = this.slabPose(this.rowOf(hole, facing), facing);
    const { x, z } = axisOf(hole);
    return { position: new Vector3(x, BLOCK.height / 2 - depth, z).applyQuaternion(rotation).add(position), rotation };
  }

  /** Lets go of a peg that has cleared the underside. `fall` is told where it starts to fall freely. */
  release(hole: Hole, colour: Colour, fall: (pose: Pose) => void): void {
    const pose = this.inBore(hole, (BORE_DEPTH + 0.5) * PEG.length);
    if (this.onStand) {
      fall(pose);
    } else {
      this.leaving.push(new LeavingPeg(colour, pose, fall));
    }
  }

  /** The pegs of the slow push, the new one first. */
  slowPegs(): DrawnPeg[] {
    const slow = this.slowPush;
    return slow
      ? slowColumn(slow, this.bores[slow.push.hole], (depth) => this.inBore(slow.push.hole, depth), this.slowLanding)
      : [];
  }

  /** The pegs that wood and other pegs do not hide wholly. */
  pegs(): DrawnPeg[] {
    const solid = this.xray === 0 && this.open === 0;
    const inBores = HOLES.filter((hole) => hole !== this.slowPush?.push.hole).flatMap((hole) =>
      this.bores[hole].flatMap((colour, index, bore) => {
        const enclosed = solid && index > 0 && index < bore.length - 1 && this.slide[hole] === 0;
        return enclosed ? [] : { colour, pose: this.inBore(hole, (index + 0.5 + this.slide[hole]) * PEG.length) };
      }),
    );
    return [...inBores, ...this.slowPegs(), ...this.leaving];
  }
}
