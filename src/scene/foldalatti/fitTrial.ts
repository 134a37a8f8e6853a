import { MathUtils } from 'three';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import { carried, type Pose } from '../table/pose.ts';
import type { Rapier } from '../table/rapier.ts';
import type { Pieces } from './acts.ts';
import { BLOCK, BLOCK_TOP, BORE, PEG } from './dimensions.ts';
import { PITCH } from './fall.ts';
import { FIT, PegInBore } from './friction.ts';
import { ONLY_HOLE } from './posture.ts';

/** Depths of the peg's middle: standing in the mouth, level with the top, and clear of the underside. */
const DEPTH = { mouth: -PEG.length / 4, flush: PEG.length / 2, out: BLOCK.height + PEG.length / 2 } as const;
const SHOVE = PEG.length * 0.75;
const CARRY_SECONDS = 0.3;
const THINNEST = 0.68;

interface TriedPeg {
  readonly colour: Colour;
  depth: number;
  /** Where it was taken from, and how far it has been carried, until it is in the mouth. */
  carry: { readonly from: Pose; progress: number } | null;
}

/** One peg in a lone bore, which no rule holds there. Until the physics has loaded it stays where it is put. */
export class FitTrial {
  readonly #pieces: Pieces;
  #peg: TriedPeg | null = { colour: 'red', depth: DEPTH.flush, carry: null };
  #physics: PegInBore | null = null;
  #fit = 1;
  #draggedTo: number | null = null;

  constructor(pieces: Pieces) {
    this.#pieces = pieces;
  }

  /** By a hand. */
  get isHeld(): boolean {
    return this.#draggedTo !== null;
  }

  /** Gives the way to let go of the engine again. */
  setEngine(rapier: Rapier): () => void {
    const physics = new PegInBore(rapier);
    physics.setFit(this.#fit);
    physics.put(this.#peg?.depth ?? 0);
    this.#physics = physics;
    return () => {
      this.#physics = null;
      physics.free();
    };
  }

  /** An empty bore gets a new peg as soon as it would hold one. */
  setFit(fit: number): void {
    const beginsToHold = fit > FIT.holds && this.#fit <= FIT.holds;
    this.#fit = fit;
    this.#physics?.setFit(fit);
    this.#pieces.block.girth = MathUtils.lerp(THINNEST, BORE.radius / PEG.radius, Math.min(1, fit / FIT.holds));
    if (beginsToHold && !this.#peg) {
      this.press('red');
    }
  }

  /** Shoves the peg on or, where there is none, puts one in. */
  press(colour: Colour): void {
    const { loose, knock } = this.#pieces;
    if (this.#peg) {
      this.#physics?.shove(SHOVE);
      knock(0.4, PITCH.peg);
    } else {
      this.#peg = { colour, depth: DEPTH.mouth, carry: { from: loose.take(colour), progress: 0 } };
    }
  }

  dragTo(depth: number | null): void {
    this.#draggedTo = depth === null ? null : Math.max(DEPTH.mouth, depth);
  }

  /** Leaves the set as the rules have it. */
  end(): void {
    Object.assign(this.#pieces.block, { fitted: null, girth: 1 });
  }

  /** Says whether the peg has further to go. */
  advance(seconds: number): boolean {
    const { block, loose } = this.#pieces;
    const peg = this.#peg;
    if (!peg) {
      return false;
    }
    if (peg.carry) {
      this.#carry(peg, peg.carry, seconds);
      return true;
    }
    const moves = this.#slide(peg, seconds);
    block.fitted = { colour: peg.colour, pose: block.inBore(ONLY_HOLE, peg.depth) };
    if (peg.depth >= DEPTH.out) {
      [this.#peg, this.#draggedTo, block.fitted] = [null, null, null];
      block.release(ONLY_HOLE, peg.colour, (pose) => loose.drop({ colour: peg.colour, fate: 'hand' }, pose));
      return true;
    }
    return moves;
  }

  #carry(peg: TriedPeg, carry: NonNullable<TriedPeg['carry']>, seconds: number): void {
    const { block, knock } = this.#pieces;
    carry.progress = Math.min(1, carry.progress + seconds / CARRY_SECONDS);
    block.fitted = { ...peg, pose: carried(carry.from, block.inBore(ONLY_HOLE, peg.depth), carry.progress, 0.25) };
    if (carry.progress === 1) {
      peg.carry = null;
      this.#physics?.put(peg.depth);
      this.#physics?.shove(DEPTH.flush - peg.depth);
      knock(0.45, PITCH.peg);
    }
  }

  #slide(peg: TriedPeg, seconds: number): boolean {
    const physics = this.#physics;
    const forcedTo = this.#draggedTo ?? this.#underRod(peg);
    if (forcedTo !== null) {
      peg.depth = forcedTo;
      physics?.put(forcedTo);
    }
    if (!physics || this.isHeld) {
      return false;
    }
    physics.advance(seconds, DEPTH.out);
    peg.depth = physics.depth;
    return !physics.isHeld;
  }

  /** The depth to which the rod's tip drives the peg, if it touches it. */
  #underRod({ depth }: TriedPeg): number | null {
    const { block, rod } = this.#pieces;
    const tipDepth = BLOCK_TOP - rod.pose.position.y;
    const isInBore = block.inBore(ONLY_HOLE, tipDepth).position.distanceTo(rod.pose.position) < BORE.radius;
    return isInBore && tipDepth + PEG.length / 2 > depth ? tipDepth + PEG.length / 2 : null;
  }
}
