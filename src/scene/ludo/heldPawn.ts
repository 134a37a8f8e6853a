import { Quaternion, Vector3 } from 'three';
import type { PawnMove } from '../../rules/ludo/state.ts';
import { between, type Pose, UPRIGHT } from '../table/pose.ts';
import { during, ease, type Script } from '../table/script.ts';
import { UP } from './dieFaces.ts';
import { BOARD, PAWN } from './dimensions.ts';
import type { Figure } from './pawnScripts.ts';

/** A move, and the middle of the square that it ends on. */
export interface Landing {
  readonly move: PawnMove;
  readonly point: Vector3;
  /** It is the house that all four pawns share, which is larger than a square. */
  readonly isHouse: boolean;
}

/** It clears the heads of the others, and dips over a square that would take it. */
const HEIGHT = { carried: PAWN.height * 0.75, overLanding: PAWN.height * 0.2 } as const;
/** How near a landing it must be let go, in squares. */
const REACH = { square: 0.75, house: 1.4 } as const;
const LEAN = { perLength: 2.2, most: 0.45, fading: 9 } as const;
const BACK_SECONDS = 0.28;

/** A pawn between someone's fingers. */
export class HeldPawn {
  readonly figure: Figure;
  /** The moves that letting go here would make. */
  over: readonly PawnMove[] = [];
  readonly #landings: readonly Landing[];
  readonly #square: number;
  readonly #rest: Pose;
  /** The way that its foot trails, as a level vector whose length is the angle. */
  readonly #lean = new Vector3();
  #place: Vector3;
  #height = 0;

  /** `square` is the length of one. */
  constructor(figure: Figure, landings: readonly Landing[], square: number) {
    this.figure = figure;
    this.#landings = landings;
    this.#square = square;
    this.#rest = figure.pose;
    this.#place = figure.pose.position;
  }

  /** The moves to preview: the one that it hangs over, or else all of its own. */
  get aimed(): readonly PawnMove[] {
    return this.over.length > 0 ? this.over : this.#landings.map(({ move }) => move);
  }

  /** Carries it over a point of the board. */
  moveTo(point: Vector3): void {
    const gapTo = (landing: Landing): number => landing.point.distanceTo(point);
    const [nearest] = this.#landings.toSorted((one, other) => gapTo(one) - gapTo(other));
    const reach = this.#square * REACH[nearest?.isHouse ? 'house' : 'square'];
    const taken = nearest && gapTo(nearest) < Math.min(reach, this.#rest.position.distanceTo(point)) ? nearest : null;
    const place = taken ? point.clone().lerp(taken.point, 0.65) : point;
    this.over = this.#landings.filter(({ move }) => move.to === taken?.move.to).map(({ move }) => move);
    this.#lean.addScaledVector(place.clone().sub(this.#place), LEAN.perLength).clampLength(0, LEAN.most);
    this.#place = place;
  }

  /** Whether it still rises, dips or swings. */
  advance(seconds: number): boolean {
    const goal = this.over.length > 0 ? HEIGHT.overLanding : HEIGHT.carried;
    const kept = Math.exp(-LEAN.fading * seconds);
    this.#height = goal + (this.#height - goal) * kept ** 2;
    this.#lean.multiplyScalar(kept);
    const angle = this.#lean.length();
    const rotation = new Quaternion().setFromAxisAngle(UP.clone().cross(this.#lean).normalize(), angle);
    this.figure.pose = {
      position: this.#place.clone().setY(BOARD.thickness + this.#height),
      rotation: angle > 0 ? rotation : UPRIGHT,
    };
    return angle > 0.005 || Math.abs(this.#height - goal) > 0.001;
  }

  *putBack(): Script {
    const from = this.figure.pose;
    yield* during(BACK_SECONDS, (progress) => {
      this.figure.pose = between(from, this.#rest, ease(progress));
      this.figure.pose.position.y += HEIGHT.carried * Math.sin(Math.PI * progress) * (1 - progress);
    });
  }
}
