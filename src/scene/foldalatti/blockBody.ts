import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { BORE_DEPTH, type Colour } from '../../rules/foldalatti/bores.ts';
import { byHole, type Facing, HOLES, type Hole, placeOf, rowOf } from '../../rules/foldalatti/holes.ts';
import type { SeenPeg } from '../../rules/foldalatti/view.ts';
import { type Pose, UPRIGHT } from '../table/pose.ts';
import { toward } from '../table/script.ts';
import { axisOf, BLOCK, BLOCK_CENTRE, PEG, STAND } from './dimensions.ts';
import type { DrawnPeg } from './drawnPeg.ts';
import { FreeTurn } from './freeTurn.ts';
import type { Layout } from './layout.ts';
import { LeavingPeg } from './leavingPeg.ts';
import { isCutaway, ONLY_HOLE, type OneBore, type Posture, type SlowPush, slowPushIn } from './posture.ts';
import { rackFor, Spread } from './slabs.ts';
import { slowColumn } from './slowPush.ts';

export type { DrawnPeg };

/** From the middle of the block to a corner. */
export const BLOCK_REACH = Math.hypot(BLOCK.width, BLOCK.height, BLOCK.width) / 2;
/** Where a block in the hand is, clear of the stand however it is turned, and from how many degrees up it is seen. */
export const IN_HAND = { centre: new Vector3(0, STAND.height + BLOCK_REACH + 0.05, 0.25), elevation: 36 } as const;
/** The underside looks this many degrees below the camera, so that a strip of the front shows the block's depth. */
const SHORT_OF_FACING = 14;
const TIPPED = new Quaternion().setFromEuler(
  new Euler(-MathUtils.degToRad(90 + IN_HAND.elevation - SHORT_OF_FACING), 0, 0),
);
const UPSIDE_DOWN = new Quaternion(1, 0, 0, 0);
/** The shares of a lift at which the block starts to tip, and has risen. It is level whenever it is near the stand. */
const LIFT = { tips: 0.2, risen: 0.6 } as const;
/** Above this share of its lift, a block that is coming down would loom out of any other view. So it stays whole. */
export const LOOMING = 0.4;

const SECONDS = { xray: 0.25, open: 0.6, lift: 0.75 } as const;
const MOTIONS = ['xray', 'open'] as const;

/** The block as it is drawn: how it stands, and what is in it. */
export class BlockBody {
  /** Top first. */
  bores: Record<Hole, readonly SeenPeg[]> = byHole(() => []);
  /** How far each column lies below its place, in pegs. */
  slide: Record<Hole, number> = byHole(() => 0);
  /** Quarter turns; between whole numbers while it turns. */
  facing: Facing = 0;
  /** Each from 0 to 1. */
  xray = 0;
  open = 0;
  lift = 0;
  readonly freeTurn = new FreeTurn();
  slowPush: SlowPush | null = null;
  /** Where the oldest peg of a slow push ends, if it still lies where it fell. */
  slowLanding: Pose | null = null;
  oneBore: OneBore | null = null;
  /** The peg whose fit is being tried. */
  fitted: DrawnPeg | null = null;
  /** How thick all pegs are drawn, as a share of the usual. */
  girth = 1;
  leaving: LeavingPeg[] = [];
  /** Whether it is in the hand, or on its way up. */
  raised = false;
  readonly spread = new Spread();

  /** The whole quarter turn that it is nearest to. */
  get quarter(): Facing {
    return MathUtils.euclideanModulo(Math.round(this.facing), 4);
  }

  get holes(): readonly Hole[] {
    return this.oneBore ? [ONLY_HOLE] : HOLES;
  }

  /** Whether it is whole and level on its stand. */
  get onStand(): boolean {
    return this.open === 0 && this.lift === 0;
  }

  /** Whether a peg or the rod goes in where it is: on the stand, or in the hand once a drag has turned it. */
  get takesMoves(): boolean {
    return this.lift === 0 || (this.lift === 1 && this.freeTurn.isTurned);
  }

  /** Moves toward a posture, and says whether anything has further to go. */
  advance(seconds: number, posture: Posture, layout: Layout): boolean {
    const inHand = posture.is === 'inHand';
    // A turned block that has started down lands first, so that it always comes up with its underside showing.
    this.raised = inHand && (this.raised || !this.freeTurn.isTurned);
    const slowPush = slowPushIn(posture);
    this.oneBore = posture.is === 'oneBore' ? posture.bore : null;
    this.lift = toward(this.lift, +this.raised, seconds / SECONDS.lift);
    const goals = { xray: +(posture.is === 'xray'), open: +(isCutaway(posture.is) && this.lift <= LOOMING) };
    const singled = this.oneBore ? ONLY_HOLE : slowPush?.push.hole;
    const arrangement = singled ? this.rowOf(singled) : rackFor(layout, posture.is);
    // Slabs that close up do so from where they stand.
    const rearranging =
      isCutaway(posture.is) && this.spread.advance(this.open === 0 ? Number.POSITIVE_INFINITY : seconds, arrangement);
    for (const motion of MOTIONS) {
      this[motion] = toward(this[motion], goals[motion], seconds / SECONDS[motion]);
    }
    if (!this.raised) {
      this.freeTurn.put(this.lift === 0 ? UPRIGHT : this.freeTurn.rotation);
    }
    this.slowPush = slowPush;
    this.leaving = this.leaving.filter((peg) => peg.advance(seconds));
    const lifting = inHand !== this.raised || this.lift !== +inHand;
    const moving = [lifting, rearranging, ...MOTIONS.map((motion) => this[motion] !== goals[motion])];
    return this.freeTurn.advance(seconds) || moving.includes(true) || this.leaving.length > 0;
  }

  /** Forgets the pegs that are leaving, and takes up the posture at once. */
  snap(posture: Posture, layout: Layout): void {
    this.leaving = [];
    this.advance(Number.POSITIVE_INFINITY, posture, layout);
  }

  /** The whole block's. */
  pose(facing: Facing = this.facing): Pose {
    const held = this.freeTurn.rotation.clone().multiply(TIPPED);
    const tipped = UPRIGHT.clone().slerp(held, MathUtils.smoothstep(this.lift, LIFT.tips, 1));
    return {
      position: new Vector3(0, BLOCK_CENTRE, 0).lerp(IN_HAND.centre, MathUtils.smoothstep(this.lift, 0, LIFT.risen)),
      rotation: tipped.multiply(new Quaternion().setFromEuler(new Euler(0, (-facing * Math.PI) / 2, 0))),
    };
  }

  /** Whether the underside, rather than the top, is the face that looks toward a point. */
  showsUndersideTo(eye: Vector3): boolean {
    const { position, rotation } = this.pose(0);
    return new Vector3(0, 1, 0).applyQuaternion(rotation).dot(eye.clone().sub(position)) < 0;
  }

  /** The row on the table that a hole lies in, and so its slab. */
  rowOf(hole: Hole, facing: Facing = this.facing): number {
    return rowOf(placeOf(hole, MathUtils.euclideanModulo(Math.round(facing), 4)));
  }

  /** Where the whole block would be if it had moved with one slab. */
  slabPose(row: number, facing: Facing = this.facing): Pose {
    const pose = this.pose(facing);
    pose.position.add(this.spread.shiftOf(row, this.open));
    return pose;
  }

  /** A point on a bore's axis, so far below the top face. With a facing of 0, holes stand for places. */
  inBore(hole: Hole, depth: number, facing: Facing = this.facing): Pose {
    const { position, rotation } = this.slabPose(this.rowOf(hole, facing), facing);
    const { x, z } = axisOf(hole);
    return { position: new Vector3(x, BLOCK.height / 2 - depth, z).applyQuaternion(rotation).add(position), rotation };
  }

  /** Whether it is in the hand, with its underside toward a point. */
  isTippedTo(eye: Vector3): boolean {
    return this.raised && this.showsUndersideTo(eye);
  }

  /** As `inBore`, but from the mouth that a hand is offered: on a tipped block that is the lower one. */
  fromMouth(hole: Hole, depth: number, eye: Vector3): Pose {
    if (!this.isTippedTo(eye)) {
      return this.inBore(hole, depth);
    }
    const { position, rotation } = this.inBore(hole, BLOCK.height - depth);
    return { position, rotation: rotation.multiply(UPSIDE_DOWN) };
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
    const isShown = (hole: Hole): boolean =>
      hole !== this.slowPush?.push.hole && this.spread.presenceOf(this.rowOf(hole), this.open) > 0.4;
    const inBores = HOLES.filter(isShown).flatMap((hole) =>
      this.bores[hole].flatMap((colour, index, bore) => {
        const enclosed = solid && index > 0 && index < bore.length - 1 && this.slide[hole] === 0;
        return enclosed ? [] : { colour, pose: this.inBore(hole, (index + 0.5 + this.slide[hole]) * PEG.length) };
      }),
    );
    return [...inBores, ...this.slowPegs(), ...this.leaving, ...(this.fitted ? [this.fitted] : [])];
  }
}
