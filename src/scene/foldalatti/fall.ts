import { MathUtils, type Vector3 } from 'three';
import { ACROSS, between, type Pose, poseAt } from '../table/pose.ts';
import type { Knock } from '../table/sounds.ts';
import { floorAt, PEG, TRAY } from './dimensions.ts';

/** A peg that is left to itself. */
export interface Falling {
  readonly pose: Pose;
  readonly resting: boolean;
  /** Where it will end, if that is known. */
  readonly to?: Pose;
  /** There is no room for it here, or nothing to move it. */
  readonly stuck: boolean;
  /** Takes it out of the way of the others. */
  lift(): void;
}

/** Where the things are that pegs can meet, beside the stand and each other. Null is out of their way. */
export interface Obstacles {
  readonly block: Pose | null;
  readonly lyingRod: Pose | null;
  readonly heldRod: Pose | null;
  readonly heldPeg: Pose | null;
}

/** What moves the pegs that nobody holds. It only supplies poses, and decides nothing. */
export interface Fall {
  /** Sets a peg down, at rest. One that is put in a pile stays there until a hand next disturbs the table. */
  place(pose: Pose, inPile: boolean): Falling;
  /** Lets one out of a bore. `speed` is downward, and `free` is a place in the tray that no peg has. */
  drop(from: Pose, speed: number, free: Pose): Falling;
  /** Lets go of one at a velocity, as it is seen on screen. */
  toss(from: Pose, velocity: Vector3): Falling;
  /** Whether any peg still moves. */
  advance(seconds: number, obstacles: Obstacles): boolean;
}

export const PITCH = { peg: 1050, tray: 620, block: 380 } as const;

const COLUMNS = [0.5, -0.5, 1.5, -1.5];
const ROWS = 3;

/** Where the nth peg lies in the tray when no physics has put it there. */
function trayPlace(rank: number): Pose {
  const column = COLUMNS[rank % COLUMNS.length] ?? 0;
  const row = Math.floor(rank / COLUMNS.length) % ROWS;
  const layer = Math.floor(rank / (COLUMNS.length * ROWS));
  const z = TRAY.front - PEG.radius * (1.9 + 2.05 * row + layer);
  return poseAt(column * (PEG.length + 0.008), TRAY.floor + PEG.radius * (1 + 1.72 * layer), z, ACROSS);
}

export function freeTrayPlace(taken: readonly Vector3[]): Pose {
  for (let rank = 0; ; rank++) {
    const place = trayPlace(rank);
    if (taken.every((other) => other.distanceTo(place.position) > PEG.radius * 1.9)) {
      return place;
    }
  }
}

export function lyingStill(pose: Pose, stuck = false): Falling {
  return { pose, resting: true, stuck, lift: () => {} };
}

const SECONDS = { drop: 0.2, roll: 0.45 } as const;

interface Gliding extends Falling {
  pose: Pose;
  resting: boolean;
  age: number;
  readonly from: Pose;
  readonly to: Pose;
}

/** A drawn fall, for the time before the physics has come, or if it never does. */
export class ScriptedFall implements Fall {
  readonly #pegs = new Set<Gliding>();
  readonly #knock: Knock;

  constructor(knock: Knock) {
    this.#knock = knock;
  }

  place(pose: Pose): Falling {
    return lyingStill(pose);
  }

  toss(from: Pose): Falling {
    return lyingStill(from, true);
  }

  drop(from: Pose, _speed: number, to: Pose): Falling {
    const peg: Gliding = {
      pose: from,
      resting: false,
      age: 0,
      from,
      to,
      stuck: false,
      lift: () => void this.#pegs.delete(peg),
    };
    this.#pegs.add(peg);
    return peg;
  }

  advance(seconds: number): boolean {
    for (const peg of this.#pegs) {
      const { x, z } = peg.from.position;
      const landing = poseAt(x, floorAt(z) + PEG.radius, z, ACROSS);
      if (peg.age < SECONDS.drop && peg.age + seconds >= SECONDS.drop) {
        this.#knock(0.7, PITCH.tray);
      }
      peg.age += seconds;
      const rolled = (peg.age - SECONDS.drop) / SECONDS.roll;
      if (rolled < 0) {
        peg.pose = between(peg.from, landing, (peg.age / SECONDS.drop) ** 2);
      } else if (rolled < 1) {
        peg.pose = between(landing, peg.to, MathUtils.smoothstep(rolled, 0, 1));
        const { position } = peg.pose;
        const bounce = 0.08 * Math.abs(Math.sin(rolled * 2 * Math.PI)) * (1 - rolled) ** 2;
        position.y = Math.max(floorAt(position.z) + PEG.radius, peg.to.position.y * rolled) + bounce;
      } else {
        peg.pose = peg.to;
        peg.resting = true;
        peg.lift();
      }
    }
    return this.#pegs.size > 0;
  }
}
