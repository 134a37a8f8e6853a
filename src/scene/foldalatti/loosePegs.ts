import type { Vector3 } from 'three';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Fate } from '../../rules/foldalatti/modes.ts';
import type { FallenPeg } from '../../rules/foldalatti/state.ts';
import type { Pose } from '../table/pose.ts';
import type { Knock } from '../table/sounds.ts';
import { type Arena, mayLieAt } from './arena.ts';
import { PEG } from './dimensions.ts';
import { type Fall, type Falling, freeTrayPlace, type Obstacles, PITCH, ScriptedFall } from './fall.ts';
import { Journey } from './journey.ts';
import { type Layout, slotOf, WIDE } from './layout.ts';
import {
  firstFreeSlot,
  inOrderOfTaking,
  type LoosePeg,
  type Lying,
  STAYS,
  type Stay,
  type Whereabouts,
} from './loosePeg.ts';

export interface PegOnTable {
  readonly colour: Colour;
  readonly pose: Pose;
}

/** A peg that has been moved this far, or turned this many radians, has been knocked out of its pile. */
const KNOCKED = { distance: 0.02, angle: 0.15 } as const;
/** The middles of two pegs that only touch are further apart than this. */
const SUNK_IN = PEG.radius * 1.7;

/** Every peg that is not in the block: in a pile, lying about, in a hand, or on its way to a pile. */
export class LoosePegs {
  layout: Layout = WIDE;
  arena: Arena = [];
  /** How long a peg stays where it was thrown or knocked to. */
  stay: Stay = STAYS.untilTidied;
  /** How long one stays that a bore drops. */
  stayAfterFall: Stay = STAYS.untilTidied;
  /** The peg that came out of a bore last. */
  latestDropped: LoosePeg | null = null;
  all: readonly LoosePeg[] = [];
  readonly #knock: Knock;
  #fall: Fall;

  constructor(knock: Knock) {
    this.#knock = knock;
    this.#fall = new ScriptedFall(knock);
  }

  get lying(): LoosePeg[] {
    return this.all.filter(({ where }) => where.kind === 'lying');
  }

  /** Whether a peg that a move dropped has yet to leave the tray. */
  get waiting(): boolean {
    return this.all.some(({ where }) => where.kind === 'lying' && where.fell && where.stay !== STAYS.untilTidied);
  }

  get underWay(): boolean {
    return this.waiting || this.all.some(({ where }) => where.kind === 'travelling');
  }

  /** Hands the pegs over to the physics as they are, or back from it. */
  setPhysics(physics: Fall | null): void {
    this.#fall = physics ?? new ScriptedFall(this.#knock);
    for (const peg of this.all) {
      const { where, pose } = peg;
      if ('body' in where) {
        this.put(peg, {
          ...where,
          body: where.body.resting
            ? this.#fall.place(pose, where.kind === 'piled')
            : this.#fall.drop(pose, 0, this.#freeInTray()),
        });
      }
    }
  }

  pile(fate: Fate, colour: Colour): LoosePeg[] {
    return this.all.filter((peg) => peg.fate === fate && peg.colour === colour);
  }

  /** How many pegs stand in a pile. */
  count(fate: Fate, colour: Colour): number {
    return this.pile(fate, colour).filter(({ where }) => where.kind === 'piled').length;
  }

  /** Where the peg stands that came to a pile last. */
  newest(fate: Fate, colour: Colour): Pose {
    return slotOf(this.layout, fate, colour, Math.max(0, this.count(fate, colour) - 1));
  }

  /** The pegs in the piles, in an order that does not tell how they came there. */
  standing(): PegOnTable[] {
    return this.all
      .filter(({ where }) => where.kind === 'piled')
      .sort(
        ({ pose: { position: one } }, { pose: { position: other } }) =>
          one.x - other.x || one.y - other.y || one.z - other.z,
      )
      .map(({ colour, pose }) => ({ colour, pose }));
  }

  /** All the others. */
  astray(): LoosePeg[] {
    return this.all.filter(({ where }) => where.kind !== 'piled');
  }

  put(peg: LoosePeg, where: Whereabouts): void {
    if ('body' in peg.where) {
      peg.where.body.lift();
    }
    peg.where = where;
    if (where.kind === 'gone') {
      this.all = this.all.filter((other) => other !== peg);
    }
  }

  /** A new peg, which its caller must put somewhere. */
  add({ colour, fate }: FallenPeg, pose: Pose = this.newest(fate, colour)): LoosePeg {
    const peg: LoosePeg = { colour, fate, pose, where: { kind: 'held' } };
    this.all = [...this.all, peg];
    return peg;
  }

  /** Takes a peg of a hand off the table, and says where it was. */
  take(colour: Colour): Pose {
    const [peg] = inOrderOfTaking(this.pile('hand', colour));
    if (peg) {
      this.put(peg, { kind: 'gone' });
    }
    return peg?.pose ?? this.newest('hand', colour);
  }

  /** A peg out of a bore. With no pose it lies in the tray at once. */
  drop(fallen: FallenPeg, from?: Pose, speed = 0): LoosePeg {
    const free = this.#freeInTray();
    const peg = this.add(fallen, from ?? free);
    this.#lay(peg, from ? this.#fall.drop(from, speed, free) : this.#fall.place(free, false), true);
    this.latestDropped = peg;
    return peg;
  }

  toss(peg: LoosePeg, velocity: Vector3): void {
    this.put(peg, { kind: 'held' });
    this.#lay(peg, this.#fall.toss(peg.pose, velocity), false);
  }

  /** Flies a peg to the first free place of its pile, or puts it there at once. */
  sendHome(peg: LoosePeg, atOnce = false): void {
    this.put(peg, { kind: 'held' });
    const slot = firstFreeSlot(this.pile(peg.fate, peg.colour));
    const to = slotOf(this.layout, peg.fate, peg.colour, slot);
    if (atOnce) {
      this.#land(peg, slot, to);
    } else {
      this.put(peg, { kind: 'travelling', slot, journey: new Journey(peg.pose, to) });
    }
  }

  /** Sends home the pegs that lie within a distance of a point, where something else is about to be. */
  makeRoom(point: Vector3, distance: number): void {
    for (const peg of this.lying.filter(({ pose }) => pose.position.distanceTo(point) < distance)) {
      this.sendHome(peg);
    }
  }

  /** The pegs that moves have dropped go on to their piles, once they have been seen. */
  sendOn(): void {
    for (const { where } of this.all) {
      if (where.kind === 'lying' && where.fell && where.stay === STAYS.untilTidied) {
        where.stay = STAYS.untilSeen;
      }
    }
  }

  advance(seconds: number, obstacles: Obstacles): boolean {
    const falling = this.#fall.advance(seconds, obstacles);
    for (const peg of this.all) {
      const { where } = peg;
      if (where.kind === 'travelling') {
        peg.pose = where.journey.advance(seconds);
        if (where.journey.ended) {
          this.#knock(0.2, PITCH.peg);
          this.#land(peg, where.slot, peg.pose);
        }
      } else if (where.kind === 'lying') {
        this.#watch(peg, where, seconds);
      } else if (where.kind === 'piled' && hasMoved(where.body.pose, peg.pose)) {
        peg.where = { kind: 'lying', body: where.body, fell: false, stay: this.stay, age: 0, rested: 0 };
        peg.pose = where.body.pose;
      }
    }
    const leaving = this.all.some(
      ({ where }) => where.kind === 'lying' && (where.stay !== STAYS.untilTidied || !where.body.resting),
    );
    return falling || leaving || this.underWay;
  }

  #watch(peg: LoosePeg, lying: Lying, seconds: number): void {
    const { body, stay } = lying;
    peg.pose = body.pose;
    lying.age += seconds;
    lying.rested = body.resting ? lying.rested + seconds : 0;
    const misplaced = body.stuck || (body.resting && !this.#hasRoom(peg));
    if (misplaced || lying.rested > stay.atRest || lying.age > stay.atMost) {
      this.sendHome(peg);
    }
  }

  /** Two pegs can be put in one place at once, or be wedged into each other. */
  #hasRoom(peg: LoosePeg): boolean {
    const { position } = peg.pose;
    const isTooNear = (other: LoosePeg): boolean =>
      other !== peg &&
      'body' in other.where &&
      other.where.body.resting &&
      other.pose.position.distanceTo(position) < SUNK_IN;
    return mayLieAt(position, this.arena) && !this.all.some(isTooNear);
  }

  #lay(peg: LoosePeg, body: Falling, fell: boolean): void {
    this.put(peg, { kind: 'lying', body, fell, stay: fell ? this.stayAfterFall : this.stay, age: 0, rested: 0 });
  }

  #land(peg: LoosePeg, slot: number | null, pose: Pose): void {
    peg.pose = pose;
    if (slot === null) {
      this.#lay(peg, this.#fall.place(pose, false), false);
    } else {
      this.put(peg, { kind: 'piled', slot, body: this.#fall.place(pose, true) });
      this.makeRoom(pose.position, PEG.radius * 2.05);
    }
  }

  #freeInTray(): Pose {
    return freeTrayPlace(this.lying.map(({ pose, where }) => (('body' in where && where.body.to) || pose).position));
  }
}

function hasMoved(now: Pose, before: Pose): boolean {
  return (
    now.position.distanceTo(before.position) > KNOCKED.distance || now.rotation.angleTo(before.rotation) > KNOCKED.angle
  );
}
