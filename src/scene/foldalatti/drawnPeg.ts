import { Euler, Quaternion } from 'three';
import type { SeenPeg } from '../../rules/foldalatti/view.ts';
import type { Pose } from '../table/pose.ts';

export interface DrawnPeg {
  readonly colour: SeenPeg;
  readonly pose: Pose;
}

/** The most that a peg leans each way, in radians: about what a bore allows. */
const LEAN = 0.034;

/** A peg as it is drawn. Its lean goes by where it is and by nothing else, so it cannot tell one peg from another. */
export function askew({ position, rotation }: Pose): Pose {
  const { x, y, z } = position;
  const lean = new Euler(LEAN * Math.sin(23 * x + 13 * y + 31 * z), 0, LEAN * Math.sin(37 * x - 11 * y - 17 * z + 1));
  return { position, rotation: new Quaternion().setFromEuler(lean).multiply(rotation) };
}
