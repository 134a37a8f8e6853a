import { addTo, COLOURS, type Colour, NO_PEGS, type Tally } from '../../rules/foldalatti/bores.ts';
import type { Fate } from '../../rules/foldalatti/modes.ts';
import type { FallenPeg } from '../../rules/foldalatti/state.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import { carried, type Pose } from '../table/pose.ts';
import type { Knock } from '../table/sounds.ts';
import { STAND } from './dimensions.ts';
import { type Fall, type Falling, PITCH, ScriptedFall, trayPlace } from './fall.ts';
import { type Layout, slotOf, WIDE } from './layout.ts';

interface Dropped extends FallenPeg {
  readonly falling: Falling;
  age: number;
  /** It sets off for its pile as soon as it has been seen. */
  sent: boolean;
}

interface Travelling extends FallenPeg {
  readonly from: Pose;
  readonly slot: number;
  progress: number;
}

export interface PegOnTable {
  readonly colour: Colour;
  readonly pose: Pose;
}

/** A peg that is still rolling in the tray has been seen well enough after this long. */
const SEEN_AFTER = 0.8;
const TRAVEL = { seconds: 0.42, hop: 0.42 } as const;
const FATES: readonly Fate[] = ['hand', 'captive', 'out'];

/** Every peg that is not in the block: falling, in the tray, on its way to a pile, or in one. */
export class LoosePegs {
  layout: Layout = WIDE;
  physics: Fall | null = null;
  readonly #knock: Knock;
  readonly #scripted: Fall;
  #dropped: Dropped[] = [];
  #travelling: Travelling[] = [];
  #piles: Record<Fate, Tally> = { hand: NO_PEGS, captive: NO_PEGS, out: NO_PEGS };

  constructor(knock: Knock) {
    this.#knock = knock;
    this.#scripted = new ScriptedFall(knock);
  }

  /** The pegs that stay in the tray until they are sent on. */
  get lying(): readonly Dropped[] {
    return this.#dropped.filter(({ sent }) => !sent);
  }

  /** Whether a peg that was sent has yet to leave the tray. */
  get waiting(): boolean {
    return this.#dropped.some(({ sent }) => sent);
  }

  get underWay(): boolean {
    return this.waiting || this.#travelling.length > 0;
  }

  snap({ hand, captive, out }: BlockView, inTray: readonly FallenPeg[]): void {
    for (const { falling } of this.#dropped) {
      falling.lift();
    }
    this.#piles = { hand: inTray.reduce((left, { colour }) => addTo(left, colour, -1), hand), captive, out };
    this.#travelling = [];
    this.#dropped = inTray.map(({ colour, fate }, rank) => {
      const falling = { pose: trayPlace(rank), resting: true, lift: (): void => {} };
      return { colour, fate, falling, age: 0, sent: false };
    });
  }

  count(pile: Fate, colour: Colour): number {
    return this.#piles[pile][colour];
  }

  /** Where the peg stands that came to a pile last. */
  newest(pile: Fate, colour: Colour): Pose {
    return slotOf(this.layout, pile, colour, Math.max(0, this.count(pile, colour) - 1));
  }

  /** Takes a peg from a hand, and says where it stood. */
  take(colour: Colour): Pose {
    const pose = this.newest('hand', colour);
    this.#piles.hand = addTo(this.#piles.hand, colour, -1);
    return pose;
  }

  drop(peg: FallenPeg, from: Pose, speed: number): void {
    const falling = (this.physics ?? this.#scripted).drop(from, speed, this.lying.length);
    this.#dropped.push({ ...peg, falling, age: 0, sent: false });
  }

  sendOn(): void {
    for (const peg of this.#dropped) {
      peg.sent = true;
    }
  }

  advance(seconds: number): boolean {
    for (const peg of this.#travelling) {
      peg.progress += seconds / TRAVEL.seconds;
      if (peg.progress >= 1) {
        this.#piles[peg.fate] = addTo(this.#piles[peg.fate], peg.colour, 1);
        this.#knock(0.2, PITCH.peg);
      }
    }
    this.#travelling = this.#travelling.filter(({ progress }) => progress < 1);
    for (const peg of [...this.#dropped]) {
      peg.age += seconds;
      if (peg.sent && (peg.falling.resting || peg.age > SEEN_AFTER)) {
        this.#setOff(peg);
      }
    }
    const falling = [this.#scripted.advance(seconds), this.physics?.advance(seconds)];
    return falling.includes(true) || this.underWay;
  }

  /** The pegs in the piles. */
  standing(): PegOnTable[] {
    return FATES.flatMap((pile) =>
      COLOURS.flatMap((colour) =>
        Array.from({ length: this.count(pile, colour) }, (_, index) => ({
          colour,
          pose: slotOf(this.layout, pile, colour, index),
        })),
      ),
    );
  }

  /** The pegs that are falling, in the tray, or in the air. */
  astray(): PegOnTable[] {
    const inAir = this.#travelling.map(({ colour, fate, from, slot, progress }) => {
      const pose = carried(from, slotOf(this.layout, fate, colour, slot), progress, TRAVEL.hop);
      // One that lay under the block comes out from there first.
      pose.position.z += Math.max(0, STAND.foot + 0.2 - from.position.z) * 1.5 * Math.sin(Math.PI * progress);
      return { colour, pose };
    });
    return [...this.#dropped.map(({ colour, falling }) => ({ colour, pose: falling.pose })), ...inAir];
  }

  #setOff(peg: Dropped): void {
    const { colour, fate, falling } = peg;
    const ahead = this.#travelling.filter((other) => other.colour === colour && other.fate === fate).length;
    const slot = this.count(fate, colour) + ahead;
    this.#dropped.splice(this.#dropped.indexOf(peg), 1);
    this.#travelling.push({ colour, fate, from: falling.pose, slot, progress: 0 });
    falling.lift();
  }
}
