import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Seat } from '../../rules/ludo/board.ts';
import type { PawnMove } from '../../rules/ludo/state.ts';
import { between, type Pose } from '../table/pose.ts';
import { during, ease, type Script } from '../table/script.ts';
import type { Knock } from '../table/sounds.ts';
import { UP } from './dieFaces.ts';
import { PAWN } from './dimensions.ts';
import { FALL_SECONDS } from './knockOver.ts';
import type { Layout } from './layouts.ts';
import { onBoard, standing } from './placing.ts';
import { poseAlong, type Recording } from './recording.ts';
import type { RestingPawn } from './restingPawns.ts';
import { placePoint } from './squares.ts';

/** A pawn as it is drawn in this frame. */
export interface Figure {
  readonly colour: Seat;
  pose: Pose;
  scale: number;
}

/** In seconds. */
const PACE = { setDown: 0.09, enter: 0.42, carry: 0.5, cheer: 1.1 } as const;
/** Seconds for a hop, and at most for a whole walk: one that is followed square by square, and one that is only noticed. */
const WALK = { followed: { hop: 0.2, longest: 1.2 }, brisk: { hop: 0.1, longest: 0.58 } } as const;
const HEIGHT = { hop: 0.11, leap: 0.3, carry: 0.7 } as const;
const LEAN = 0.3;
/** How far through its last hop a pawn meets the one that it captures. */
const STRIKE = 0.35;
const BOARD_PITCH = 520;

function arch(share: number): number {
  return 4 * share * (1 - share);
}

function hopPose(from: Vector3, to: Vector3, height: number, share: number): Pose {
  const axis = UP.clone().cross(to.clone().sub(from)).normalize();
  return {
    position: from
      .clone()
      .lerp(to, share)
      .addScaledVector(UP, (height + Math.abs(to.y - from.y) / 3) * arch(share)),
    rotation: new Quaternion().setFromAxisAngle(axis, (LEAN / 2) * Math.sin(2 * Math.PI * share)),
  };
}

/** Where the foot comes down on the way. On a taken square that is the other pawn's head, as when people count. */
export function footfalls(
  layout: Layout,
  { colour, path }: PawnMove,
  goal: RestingPawn,
  others: readonly RestingPawn[],
): Vector3[] {
  const passed = path.slice(0, -1).map((place) => {
    const point = placePoint(layout, colour, place);
    const under = others.find((other) => placePoint(layout, other.colour, other.place).join() === point.join());
    return onBoard(point, PAWN.height * (under?.scale ?? 0));
  });
  return [...passed, onBoard(goal.point)];
}

export interface Walk {
  readonly move: PawnMove;
  readonly steps: readonly Vector3[];
  /** The pawn's size on the way, and where it ends. */
  readonly scale: number;
  readonly finalScale: number;
  readonly pace: keyof typeof WALK;
  readonly knock: Knock;
  /** Hears each square that is reached, from 1. */
  onCount(squares: number): void;
  /** Called once, during the last hop, with its direction. */
  onArriving(direction: Vector3): void;
}

export function* walk(
  figure: Figure,
  { move, steps, scale, finalScale, pace, knock, onCount, onArriving }: Walk,
): Script {
  const entering = move.kind === 'enter';
  const seconds = entering ? PACE.enter : Math.min(WALK[pace].longest, WALK[pace].hop * steps.length + 0.08);
  const stops = [figure.pose.position, ...steps];
  const firstScale = figure.scale;
  let landings = 0;
  let arriving = false;
  // One clock for the whole walk: with one for each hop, a slow device would lose a frame on every square.
  yield* during(seconds, (progress) => {
    const hops = progress * steps.length;
    const hop = Math.min(Math.floor(hops), steps.length - 1);
    const [from = figure.pose.position, to = from] = stops.slice(hop);
    const isLast = hop === steps.length - 1;
    const leaps = entering || (isLast && move.captures.length > 0);
    figure.pose = hopPose(from, to, leaps ? HEIGHT.leap : HEIGHT.hop, hops - hop);
    figure.scale = MathUtils.lerp(hop === 0 ? firstScale : scale, isLast ? finalScale : scale, hops - hop);
    if (isLast && !arriving && hops - hop > STRIKE) {
      arriving = true;
      onArriving(to.clone().sub(from).setY(0).normalize());
    }
    if (Math.floor(hops) > landings) {
      landings = Math.floor(hops);
      onCount(landings);
      knock(progress === 1 ? 0.8 : 0.4, BOARD_PITCH);
    }
  });
}

/** Ends a move whose pawn a hand has already carried to its landing. */
export function* setDown(figure: Figure, { steps, finalScale, knock, onArriving }: Walk): Script {
  const { pose, scale } = figure;
  const [before, goal = pose.position] = [steps.at(-2) ?? new Vector3(), steps.at(-1)];
  onArriving(goal.clone().sub(before).setY(0).normalize());
  yield* during(PACE.setDown, (progress) => {
    figure.pose = between(pose, { position: goal, rotation: new Quaternion() }, progress ** 2);
    figure.scale = MathUtils.lerp(scale, finalScale, progress);
  });
  knock(0.8, BOARD_PITCH);
}

function* glide(figure: Figure, resting: RestingPawn, seconds: number, height: number): Script {
  const { pose, scale } = figure;
  yield* during(seconds, (progress) => {
    figure.pose = between(pose, standing(resting.point), ease(progress));
    figure.pose.position.y += height * arch(progress);
    figure.scale = MathUtils.lerp(scale, resting.scale, ease(progress));
  });
}

/** Makes room on a shared square, or takes it back. */
export function shuffle(figure: Figure, resting: RestingPawn): Script {
  return glide(figure, resting, PACE.setDown, 0);
}

export function* sendHome(figure: Figure, fall: Recording, nest: RestingPawn, knock: Knock): Script {
  knock(1, 1100);
  yield* during(FALL_SECONDS, (progress) => {
    figure.pose = poseAlong(fall, progress);
  });
  yield* glide(figure, nest, PACE.carry, HEIGHT.carry);
  knock(0.6, BOARD_PITCH);
}

/** Pawns that are home jump for joy, one after another. */
export function* cheer(figures: readonly Figure[]): Script {
  const rests = figures.map((figure) => ({ figure, rest: figure.pose.position }));
  yield* during(PACE.cheer, (progress) => {
    for (const [index, { figure, rest }] of rests.entries()) {
      const own = MathUtils.clamp(1.4 * progress - (0.4 * index) / figures.length, 0, 1);
      figure.pose = {
        position: rest.clone().addScaledVector(UP, HEIGHT.leap * arch((2 * own) % 1)),
        rotation: new Quaternion().setFromAxisAngle(UP, 2 * Math.PI * ease(own)),
      };
    }
  });
}
