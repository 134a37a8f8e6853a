import type { Hole } from '../../../rules/foldalatti/holes.ts';
import type { BlockEvent } from '../../../rules/foldalatti/state.ts';
import type { Grab, Grabber } from '../../table/grabs.ts';
import type { Pointer } from '../../table/pointer.ts';
import type { Pose } from '../../table/pose.ts';
import type { LoosePeg } from '../loosePeg.ts';
import type { Plunge } from '../plunge.ts';
import { PATIENCE } from './handRules.ts';
import { PegInHand } from './pegInHand.ts';
import { thingUnder } from './picking.ts';
import { RodInHand } from './rodInHand.ts';
import type { Surroundings } from './surroundings.ts';

/** What the player holds, and the moves that it has asked for and that have not come yet. */
export class Hand {
  readonly #around: Surroundings;
  /** The last may be held; the others wait over their holes. */
  #pegs: PegInHand[] = [];
  #rod: RodInHand | null = null;
  #asked: { readonly plunge: Plunge; waited: number } | null = null;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  get holds(): 'peg' | 'rod' | null {
    if (this.#rod?.isHeld) {
      return 'rod';
    }
    return this.#pegs.at(-1)?.isHeld ? 'peg' : null;
  }

  /** The hole that the held thing is lined up with. */
  get hole(): Hole | null {
    return this.holds && ((this.holds === 'rod' ? this.#rod : this.#pegs.at(-1))?.hole ?? null);
  }

  /** The rod is held, or has been left in a bore for a move. */
  get hasRod(): boolean {
    return this.holds === 'rod' || this.#asked !== null;
  }

  /** The poses in which held things push pegs. */
  get pushing(): { readonly heldPeg: Pose | null; readonly heldRod: Pose | null } {
    const carriesRod = this.#rod?.isHeld && !this.#rod.isSeated;
    return { heldPeg: this.#pegs.at(-1)?.stirring ?? null, heldRod: carriesRod ? this.#around.rod.pose : null };
  }

  readonly find: Grabber = (pointer) => {
    const thing = thingUnder(pointer, this.#around);
    return thing && (() => (thing === 'rod' ? this.#takeRod(pointer) : this.#takePeg(thing, pointer)));
  };

  /** Puts back what is held. The rod stays for the move that it has asked for. */
  breakOff(): void {
    this.#pegs.at(-1)?.cancel();
    if (!this.#asked) {
      this.#rod?.cancel();
    }
  }

  /** Events are about to be shown. Returns the plunge that they finish, if the hand began it. */
  giveWayTo(events: readonly BlockEvent[]): Plunge | null {
    const plunge = this.#asked?.plunge ?? null;
    const [first] = events;
    const isAsked = first?.type === 'rodded' && first.bores.length === 1 && first.bores[0]?.hole === plunge?.hole;
    this.#asked = null;
    if (isAsked) {
      return plunge;
    }
    plunge?.undo();
    if (this.#rod?.isSeated || events.some(({ type }) => type === 'rodded')) {
      this.#rod?.cancel();
    }
    return null;
  }

  advance(seconds: number): boolean {
    const asked = this.#asked;
    if (asked) {
      asked.waited += seconds;
    }
    if (asked && asked.waited > PATIENCE) {
      this.giveWayTo([]);
    }
    this.#pegs = this.#pegs.filter((peg) => !peg.isOver);
    this.#rod = this.#rod?.isHeld ? this.#rod : null;
    const moving = [...this.#pegs, this.#rod].map((thing) => thing?.advance(seconds));
    return moving.includes(true) || this.#asked !== null;
  }

  #takePeg(peg: LoosePeg, pointer: Pointer): Grab | null {
    if (peg.where.kind === 'piled' && (peg.fate !== 'hand' || !this.#around.rules.lift(peg.colour))) {
      return null;
    }
    const held = new PegInHand(this.#around, peg, pointer);
    this.#pegs.push(held);
    this.#around.rules.pickUpPeg();
    return held;
  }

  #takeRod(pointer: Pointer): Grab | null {
    const { rules, isActing, isRodBusy } = this.#around;
    if (this.hasRod || isRodBusy()) {
      return null;
    }
    const around = { ...this.#around, isActing: () => isActing() || this.#asked !== null };
    this.#rod = new RodInHand(around, pointer, (plunge) => {
      this.#asked = { plunge, waited: 0 };
      rules.plunge(plunge.hole);
    });
    return this.#rod;
  }
}
