import { Box3, type Quaternion, Vector3 } from 'three';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import type { Hole } from '../../../rules/foldalatti/holes.ts';
import type { Grab } from '../../table/grabs.ts';
import { type Pointer, pointAt, velocityAt } from '../../table/pointer.ts';
import { between, type Pose, UPRIGHT } from '../../table/pose.ts';
import { keepWithin } from '../arena.ts';
import { PEG } from '../dimensions.ts';
import { PITCH } from '../fall.ts';
import { Journey } from '../journey.ts';
import { FATES, type LoosePeg } from '../loosePeg.ts';
import { Carry, reachAlong } from './carry.ts';
import { PATIENCE } from './handRules.ts';
import { holeUnder } from './sight.ts';
import type { Surroundings } from './surroundings.ts';
import { Swing } from './swing.ts';

/** The height of its middle: over the table, and among pegs that lie about, which it stirs. */
const HEIGHT = { carried: PEG.length * 1.6, stirring: PEG.length * 0.66 } as const;
const STIRS_WITHIN = PEG.length * 2;
const MARGIN = new Vector3(PEG.radius + 0.03, PEG.length / 2 + 0.04, PEG.radius + 0.03);
/** The gap under a peg that hangs over a hole. One that would be refused is held off. */
const HOVER = { accepted: 0.05, refused: 0.17 } as const;
/** The fastest throw, in units a second, and the share of its speed that goes upward. */
const THROW = { fastest: 8, lift: 0.3 } as const;

/** A peg from the moment it is picked up until it is thrown, put back, or taken by the push that it asked for. */
export class PegInHand implements Grab {
  readonly #around: Surroundings;
  readonly #peg: LoosePeg;
  /** Where it lay, unless it came from a pile. */
  readonly #lay: Pose | null;
  readonly #carry: Carry;
  readonly #swing: Swing;
  readonly #rotation: Quaternion;
  #pointer: Pointer;
  #hole: Hole | null = null;
  #waited = 0;

  constructor(around: Surroundings, peg: LoosePeg, pointer: Pointer) {
    const { position, rotation } = peg.pose;
    this.#around = around;
    this.#peg = peg;
    this.#lay = peg.where.kind === 'lying' && peg.where.body.resting ? between(peg.pose, peg.pose, 0) : null;
    this.#carry = new Carry(position, pointer.ray);
    this.#swing = new Swing();
    this.#rotation = rotation.clone();
    this.#pointer = pointer;
    around.loose.put(peg, { kind: 'held' });
    around.knock(0.15, PITCH.peg);
  }

  get isHeld(): boolean {
    return this.#peg.where.kind === 'held';
  }

  get isOver(): boolean {
    return !this.isHeld && this.#peg.where.kind !== 'offered';
  }

  /** The hole that it hangs over. */
  get hole(): Hole | null {
    return this.#hole;
  }

  /** Its pose while it is low enough to stir other pegs. */
  get stirring(): Pose | null {
    const { pose } = this.#peg;
    return this.isHeld && this.#isAmongPegs() && pose.position.y < HEIGHT.carried - 0.02 ? pose : null;
  }

  move(pointer: Pointer): void {
    const { block, sight } = this.#around;
    this.#pointer = pointer;
    this.#hole = this.#peg.fate === 'hand' ? holeUnder(pointer, block, sight) : null;
  }

  release(pointer: Pointer): void {
    if (!this.isHeld) {
      return;
    }
    const { loose, rules } = this.#around;
    const peg = this.#peg;
    this.move(pointer);
    if (this.#hole) {
      if (rules.accepts(this.#hole, peg.colour)) {
        loose.put(peg, { kind: 'offered' });
      } else {
        loose.sendHome(peg);
      }
      rules.push(this.#hole, peg.colour);
      return;
    }
    // From where it is bound, which is clear of the wood, as its eased place may not be.
    const position = keepWithin(pointer.ray.at(this.#reach(), new Vector3()), loose.arena);
    const velocity = velocityAt(pointer, position.y).clampLength(0, THROW.fastest);
    peg.pose = { position, rotation: peg.pose.rotation };
    loose.toss(peg, velocity.setY(velocity.length() * THROW.lift));
  }

  cancel(): void {
    const { loose } = this.#around;
    if (this.isHeld && this.#lay) {
      loose.put(this.#peg, { kind: 'travelling', slot: null, journey: new Journey(this.#peg.pose, this.#lay) });
    } else if (this.isHeld) {
      loose.sendHome(this.#peg);
    }
  }

  /** Says whether it has further to go. */
  advance(seconds: number): boolean {
    const { loose, isActing } = this.#around;
    const peg = this.#peg;
    if (this.isHeld) {
      // The holes may still be gliding, and it must hang over the one that it would go into.
      this.move(this.#pointer);
    }
    const over = this.#overHole();
    const position = this.#carry.follow(this.#pointer.ray, over ? over.position : this.#reach(), loose.arena, seconds);
    const upright = over ? over.rotation : UPRIGHT;
    this.#rotation.slerp(upright, 1 - Math.exp(-18 * seconds));
    const swinging = this.#swing.advance(position, seconds);
    peg.pose = this.#swing.hang({ position, rotation: this.#rotation }, PEG.length / 2);
    this.#waited += this.isHeld || isActing() ? 0 : seconds;
    if (this.#waited > PATIENCE) {
      loose.sendHome(peg);
    }
    return !this.isHeld || this.#carry.moving || swinging || this.#rotation.angleTo(upright) > 0.01;
  }

  /** Held, it hangs at the mouth in view. Let go, it heads for the top one, once the block takes it there. */
  #overHole(): Pose | null {
    const { block, rules } = this.#around;
    const hole = this.#hole;
    if (hole && this.isHeld) {
      const hover = rules.accepts(hole, this.#peg.colour) ? HOVER.accepted : HOVER.refused;
      return block.fromMouth(hole, -PEG.length / 2 - hover, this.#pointer.ray.origin);
    }
    return hole && block.takesMoves ? block.inBore(hole, -PEG.length / 2 - HOVER.accepted) : null;
  }

  #isAmongPegs(): boolean {
    const low = pointAt(this.#pointer.ray, HEIGHT.stirring);
    return this.#around.loose.lying.some(({ pose }) => pose.position.distanceTo(low) < STIRS_WITHIN);
  }

  /** It rides over the piles, or taking a peg would bowl the rest over. */
  #reach(): number {
    const { block, loose } = this.#around;
    const half = new Vector3(PEG.radius, PEG.length / 2, PEG.radius);
    const piles = FATES.flatMap((fate) =>
      COLOURS.map((colour) => loose.pile(fate, colour).filter(({ where }) => where.kind === 'piled')),
    )
      .filter((pile) => pile.length > 0)
      .map((pile) => new Box3().setFromPoints(pile.map(({ pose }) => pose.position)).expandByVector(half));
    return reachAlong(this.#pointer.ray, this.#isAmongPegs() ? HEIGHT.stirring : HEIGHT.carried, MARGIN, block, piles);
  }
}
