import { Box3, CatmullRomCurve3, Ray, Vector3 } from 'three';
import type { Pose } from '../table/pose.ts';
import { ease } from '../table/script.ts';
import { BLOCK, BLOCK_TOP, PEG, STAND, TRAY } from './dimensions.ts';

const SECONDS = { least: 0.24, perLength: 0.07, most: 0.5 } as const;
const HOP = PEG.length * 1.3;
const SIDE = BLOCK.width / 2 + PEG.radius;

/** The points that take a peg round the block or over it, and out from under it first. */
function detour(from: Vector3, to: Vector3): Vector3[] {
  const set = new Box3(new Vector3(-SIDE, 0, -SIDE), new Vector3(SIDE, BLOCK_TOP, SIDE));
  const front = (x: number): Vector3 => new Vector3(x, TRAY.rim + HOP, SIDE + PEG.length);
  const hit = new Ray(from, to.clone().sub(from).normalize()).intersectBox(set, new Vector3());
  const isUnder = set.containsPoint(from) && Math.abs(from.x) < STAND.inner && from.y < STAND.height;
  if (!isUnder && (!hit || set.containsPoint(from) || from.distanceTo(hit) > from.distanceTo(to))) {
    return [];
  }
  if (isUnder || (from.z > SIDE && from.y < BLOCK_TOP)) {
    return [...(isUnder ? [front(from.x)] : []), front(Math.sign(to.x) * (SIDE + PEG.radius))];
  }
  return [from, to].map(({ x, z }) => new Vector3(x, 0, z).clampLength(0, SIDE * 1.6).setY(BLOCK_TOP + PEG.length));
}

/** A peg's flight to a place on the table, which it comes down on from above. */
export class Journey {
  readonly to: Pose;
  readonly #from: Pose;
  readonly #path: CatmullRomCurve3;
  readonly #seconds: number;
  #progress = 0;

  constructor(from: Pose, to: Pose) {
    const start = from.position.clone();
    const above = to.position
      .clone()
      .lerp(start, 0.12)
      .setY(to.position.y + HOP);
    const way = detour(start, to.position);
    const rise = start.clone().lerp(above, 0.3).setY(Math.max(start.y, above.y));
    this.to = to;
    this.#from = { position: start, rotation: from.rotation.clone() };
    this.#path = new CatmullRomCurve3([start, ...(way.length > 0 ? way : [rise]), above, to.position]);
    this.#path.arcLengthDivisions = 16;
    this.#seconds = Math.min(SECONDS.most, SECONDS.least + SECONDS.perLength * this.#path.getLength());
  }

  get ended(): boolean {
    return this.#progress >= 1;
  }

  advance(seconds: number): Pose {
    this.#progress = Math.min(1, this.#progress + seconds / this.#seconds);
    const share = ease(this.#progress);
    return this.ended
      ? this.to
      : {
          position: this.#path.getPointAt(share),
          rotation: this.#from.rotation.clone().slerp(this.to.rotation, share),
        };
  }
}
