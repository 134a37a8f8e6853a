import { MathUtils, type Quaternion, Vector2, Vector3 } from 'three';
import type { Hole } from '../../../rules/foldalatti/holes.ts';
import type { Grab } from '../../table/grabs.ts';
import type { Pointer } from '../../table/pointer.ts';
import type { Pose } from '../../table/pose.ts';
import { toward } from '../../table/script.ts';
import { ROD_CLEARANCE } from '../acts.ts';
import { BLOCK, ROD } from '../dimensions.ts';
import { PITCH } from '../fall.ts';
import { Plunge } from '../plunge.ts';
import { HELD } from '../rodBody.ts';
import { Carry, reachAlong } from './carry.ts';
import { leanAt } from './lean.ts';
import { holeUnder, pixelsOf } from './sight.ts';
import type { Surroundings } from './surroundings.ts';

/** Down the screen is both into a bore and on to the next hole. So the tip goes in only where the hand pauses or turns. */
const SEATING = { seconds: 0.22, stride: 8, straightDown: 0.94, across: 0.7, pitches: 0.45 } as const;
/** The pixels of a whole stroke, whatever the view makes of it. */
const STROKE = { least: 60, most: 220 } as const;
const FASTEST = 9;
const MARGIN = new Vector3().setScalar(ROD.radius + 0.01);

/** The rod with its tip in a bore. `from` is where the pointer was when it went in. */
interface Seat {
  readonly plunge: Plunge;
  readonly from: Vector2;
  /** The pegs give way to the hand. Otherwise a short stroke only asks for the move. */
  readonly gives: boolean;
  depth: number;
  asked: boolean;
}

/** The rod while a hand has it: carried by its tip, or seated in a bore and plunged. */
export class RodInHand implements Grab {
  isHeld = true;
  readonly #around: Surroundings;
  /** Asks for the move that empties a bore, whose pegs have been giving way. */
  readonly #ask: (plunge: Plunge) => void;
  #carry: Carry;
  #pointer: Pointer;
  #lean: Quaternion = HELD;
  #hole: Hole | null = null;
  #seat: Seat | null = null;
  /** The hand's latest stride: where it ended, which way it went, and how long ago. */
  #stride: { readonly at: Vector2; readonly way: Vector2; seconds: number };

  constructor(around: Surroundings, pointer: Pointer, ask: (plunge: Plunge) => void) {
    this.#around = around;
    this.#ask = ask;
    this.#pointer = pointer;
    this.#carry = new Carry(around.rod.pose.position, pointer.ray);
    this.#stride = { at: pointer.at, way: new Vector2(), seconds: 0 };
    around.knock(0.2, PITCH.tray);
  }

  get hole(): Hole | null {
    return this.#seat?.plunge.hole ?? this.#hole;
  }

  get isSeated(): boolean {
    return this.#seat !== null;
  }

  move(pointer: Pointer): void {
    if (!this.isHeld) {
      return;
    }
    const { block, sight } = this.#around;
    const before = this.#stride;
    const way = pointer.at.clone().sub(before.at);
    if (way.length() >= SEATING.stride) {
      this.#stride = { at: pointer.at, way: way.normalize(), seconds: 0 };
      const hole = this.#seat ? null : this.#hole;
      const down = hole && this.#strokeOf(hole).normalize();
      const turnsDown = down && way.dot(down) > SEATING.straightDown && before.way.dot(down) < SEATING.across;
      if (hole && turnsDown && before.at.distanceTo(this.#mouthOf(hole)) < this.#pitchAt(hole) * SEATING.pitches) {
        this.#sit(hole, before.at);
      }
    }
    this.#pointer = pointer;
    this.#hole = holeUnder(pointer, block, sight);
  }

  release(pointer: Pointer): void {
    if (!this.isHeld) {
      return;
    }
    this.move(pointer);
    this.isHeld = false;
    const seat = this.#seat;
    if (seat && (seat.asked || seat.plunge.begun || !this.#isPulledOut(seat))) {
      this.#askOnce(seat);
      return;
    }
    seat?.plunge.undo();
    if (this.#hole) {
      this.#around.rules.plunge(this.#hole);
    }
  }

  cancel(): void {
    if (this.isHeld && this.#seat && !this.#seat.asked) {
      this.#seat.plunge.undo();
    }
    this.isHeld = false;
  }

  /** Says whether it has further to go. */
  advance(seconds: number): boolean {
    this.#stride.seconds += seconds;
    const pausing = !this.#seat && this.#hole !== null && this.#stride.seconds < SEATING.seconds;
    if (!this.#seat && this.#hole && !pausing) {
      this.#sit(this.#hole, this.#pointer.at);
    }
    return (this.#seat ? this.#plunge(this.#seat, seconds) : this.#follow(seconds)) || pausing;
  }

  #follow(seconds: number): boolean {
    const { block, loose, rod, sight } = this.#around;
    const { ray } = this.#pointer;
    const goal = this.#hole
      ? this.#inBore(this.#hole, -ROD_CLEARANCE * 1.4).position
      : reachAlong(ray, ROD.radius, MARGIN, block, []);
    const position = this.#carry.follow(ray, goal, loose.arena, seconds);
    this.#lean = leanAt(position, sight, this.#lean);
    rod.put({ position, rotation: rod.pose.rotation.clone().slerp(this.#lean, 1 - Math.exp(-16 * seconds)) });
    return this.#carry.moving || rod.pose.rotation.angleTo(this.#lean) > 0.01;
  }

  #sit(hole: Hole, from: Vector2): void {
    const { block, loose, knock, isActing, isFreePlay } = this.#around;
    const pegs = block.bores[hole].flatMap((colour) =>
      colour === 'unknown' ? [] : [{ colour, fate: 'hand' } as const],
    );
    if (isActing() || block.lift !== +block.raised || pegs.length === 0) {
      return;
    }
    // In a game nothing gives way before the move is made: a half-made push would tell a buried colour.
    const gives = isFreePlay() && block.takesMoves && !block.isTippedTo(this.#pointer.ray.origin);
    const plunge = new Plunge(block, loose, hole, gives ? pegs : []);
    this.#seat = { plunge, from, gives, depth: -ROD_CLEARANCE, asked: false };
    knock(0.3, PITCH.peg);
  }

  #plunge(seat: Seat, seconds: number): boolean {
    const { rod } = this.#around;
    const { hole } = seat.plunge;
    const share = this.#shareOf(seat);
    const pulled = this.#isPulledOut(seat);
    const goal = pulled ? -ROD_CLEARANCE : MathUtils.clamp(seat.gives ? share : 0, 0, 1) * BLOCK.height;
    const before = seat.depth;
    seat.depth = toward(before, goal, FASTEST * seconds);
    const inBore = this.#inBore(hole, seat.depth);
    // It straightens before it goes in.
    const straight = seat.depth > ROD.radius ? 1 : 1 - Math.exp(-30 * seconds);
    const pose: Pose = {
      position: inBore.position,
      rotation: rod.pose.rotation.clone().slerp(inBore.rotation, straight),
    };
    rod.put(pose, this.#inBore(hole, -ROD_CLEARANCE));
    seat.plunge.press(seat.depth, Math.max(0, seat.depth - before) / seconds);
    if (!seat.gives && !pulled && share > 0.25) {
      this.isHeld = false;
      this.#askOnce(seat);
    }
    const out = pulled && seat.depth === goal;
    if (seat.plunge.begun && (seat.plunge.emptied || out)) {
      this.#askOnce(seat);
    }
    if (out) {
      this.#seat = null;
      this.#stride.seconds = 0;
      this.#carry = new Carry(pose.position, this.#pointer.ray);
    }
    return out || seat.depth !== goal || pose.rotation.angleTo(inBore.rotation) > 0.01;
  }

  #askOnce(seat: Seat): void {
    if (seat.asked) {
      return;
    }
    seat.asked = true;
    if (seat.gives) {
      this.#ask(seat.plunge);
    } else {
      this.#around.rules.plunge(seat.plunge.hole);
    }
  }

  /** How much of a stroke the pointer has made. */
  #shareOf({ plunge, from }: Seat): number {
    const stroke = this.#strokeOf(plunge.hole);
    return this.#pointer.at.clone().sub(from).dot(stroke) / stroke.lengthSq();
  }

  /** The hand has gone back up, or off to a side: the deeper the rod is, the further it may stray. */
  #isPulledOut(seat: Seat): boolean {
    const { hole } = seat.plunge;
    const share = this.#shareOf(seat);
    const aside = Math.abs(this.#pointer.at.clone().sub(seat.from).cross(this.#strokeOf(hole).normalize()));
    return share < -0.18 || aside > this.#pitchAt(hole) * (0.55 + 1.5 * Math.max(0, share));
  }

  /** A whole stroke on screen. Seen along the bore, it is down the screen. */
  #strokeOf(hole: Hole): Vector2 {
    const { block, sight } = this.#around;
    const way = sight.project(block.inBore(hole, BLOCK.height).position).sub(this.#mouthOf(hole));
    return (way.length() < STROKE.least / 3 ? new Vector2(0, 1) : way).clampLength(STROKE.least, STROKE.most);
  }

  #inBore(hole: Hole, depth: number): Pose {
    return this.#around.block.fromMouth(hole, depth, this.#pointer.ray.origin);
  }

  #mouthOf(hole: Hole): Vector2 {
    return this.#around.sight.project(this.#inBore(hole, 0).position);
  }

  #pitchAt(hole: Hole): number {
    return pixelsOf(BLOCK.pitch, this.#inBore(hole, 0).position, this.#pointer, this.#around.sight);
  }
}
