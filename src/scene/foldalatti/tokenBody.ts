import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Pose } from '../table/pose.ts';
import { TOKEN } from './dimensions.ts';
import type { Layout } from './layout.ts';

interface Flight {
  readonly seconds: number;
  readonly height: number;
  readonly wholeTurns: number;
}

const FLIGHTS = {
  pass: { seconds: 0.36, height: 0.42, wholeTurns: 0 },
  toss: { seconds: 1.1, height: 1, wholeTurns: 3 },
} as const satisfies Record<string, Flight>;
const TOWARD_PLAYER = new Vector3(0, 0, 1);
/** A flight bows out this far, to pass in front of the block. */
const CLEAR_OF_BLOCK = 0.95;

/** The turn's counter as it is drawn. It lies by the mover's hand, with the mover's colour up, and flips over to pass. */
export class TokenBody {
  /** From -1 on Red's side to 1 on Black's, and its turn about its own middle, in half turns. */
  #from = { side: -1, flips: 0 };
  #to = this.#from;
  #flight: Flight = FLIGHTS.pass;
  #progress = 1;

  /** Whether the lot is still being drawn. */
  get tossed(): boolean {
    return this.#flight === FLIGHTS.toss && this.#progress < 1;
  }

  /** Sends it to a colour, unless it is bound there already or has yet to land from a toss. */
  passTo(colour: Colour): void {
    if (!this.tossed && this.#to.side !== (colour === 'red' ? -1 : 1)) {
      this.#fly(this.#now(), colour, FLIGHTS.pass);
    }
  }

  /** Draws the lot: it spins high over the middle of the table, and lands by whoever starts. */
  toss(colour: Colour): void {
    this.#fly({ side: 0, flips: 0.5 }, colour, FLIGHTS.toss);
  }

  /** Says whether it is still in the air. */
  advance(seconds: number): boolean {
    this.#progress = Math.min(1, this.#progress + seconds / this.#flight.seconds);
    return this.#progress < 1;
  }

  pose({ token: { x, z } }: Layout): Pose {
    const { side, flips } = this.#now();
    const arc = 4 * this.#progress * (1 - this.#progress);
    const height = TOKEN.thickness / 2 + arc * this.#flight.height;
    return {
      position: new Vector3(side * x, height, MathUtils.lerp(z, CLEAR_OF_BLOCK, arc)),
      rotation: new Quaternion().setFromAxisAngle(TOWARD_PLAYER, -Math.PI * flips),
    };
  }

  #now(): { side: number; flips: number } {
    return {
      side: MathUtils.lerp(this.#from.side, this.#to.side, this.#progress),
      flips: MathUtils.lerp(this.#from.flips % 2, this.#to.flips, this.#progress),
    };
  }

  #fly(from: { side: number; flips: number }, colour: Colour, flight: Flight): void {
    const black = colour === 'black';
    this.#from = from;
    this.#to = { side: black ? 1 : -1, flips: Number(black) + 2 * flight.wholeTurns };
    this.#flight = flight;
    this.#progress = 0;
  }
}
