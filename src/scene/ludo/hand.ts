import type { Vector3 } from 'three';
import type { Script } from '../table/script.ts';
import type { HeldDice } from './heldDice.ts';
import type { HeldPawn } from './heldPawn.ts';

export type Held = HeldPawn | HeldDice;

/** What was let go to make a move, and its speed then, on the table. */
export interface Offer {
  readonly held: Held;
  readonly velocity: Vector3;
}

/** A move may have to go to a server and back. If it takes longer than this, in seconds, it was refused. */
const PATIENCE = 2;

/** What a person holds, and what is on its way back. It decides nothing: a move happens only when its cue comes. */
export class Hand {
  held: Held | null = null;
  #offer: (Offer & { waited: number }) | null = null;
  #returns: Script[] = [];

  /** `pickUp` is called once everything is back in its place. */
  take<Thing extends Held>(pickUp: () => Thing): Thing {
    this.empty();
    const held = pickUp();
    this.held = held;
    return held;
  }

  /** Lets go to make a move. The thing stays where it is until the move's cue takes it over. */
  offer(velocity: Vector3): void {
    this.#offer = this.held && { held: this.held, velocity, waited: 0 };
    this.held = null;
  }

  /** Sends back whatever is held or offered. */
  putBack(): void {
    const thing = this.held ?? this.#offer?.held;
    this.held = null;
    this.#offer = null;
    if (thing) {
      this.#returns.push(thing.putBack());
    }
  }

  /** The offer, if it is what a cue needs. Everything else is put in its place at once. */
  handOver(isWanted: (held: Held) => boolean): Offer | null {
    const offer = this.#offer && isWanted(this.#offer.held) ? this.#offer : null;
    if (offer) {
      this.#offer = null;
    }
    this.empty();
    return offer;
  }

  /** Puts everything in its place at once. */
  empty(): void {
    this.putBack();
    while (this.#returns.length > 0) {
      this.advance(Number.POSITIVE_INFINITY);
    }
  }

  advance(seconds: number): boolean {
    if (this.#offer) {
      this.#offer.waited += seconds;
      if (this.#offer.waited > PATIENCE) {
        this.putBack();
      }
    }
    this.#returns = this.#returns.filter((script) => !script.next(seconds).done);
    return Boolean(this.held?.advance(seconds)) || this.#offer !== null || this.#returns.length > 0;
  }
}
