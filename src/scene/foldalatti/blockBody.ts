import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { byHole, type Facing, HOLES, type Hole } from '../../rules/foldalatti/holes.ts';
import type { SeenPeg } from '../../rules/foldalatti/view.ts';
import type { Pose } from '../table/pose.ts';
import { ease } from '../table/script.ts';
import { axisOf, BLOCK, PEG, STAND } from './dimensions.ts';

export interface DrawnPeg {
  readonly colour: SeenPeg;
  readonly pose: Pose;
}

/** Tipped, the underside looks a little below the home camera, as if held up to it. */
const SHORT_OF_FACING = 10;
const TIPPED_FORWARD = 0.2;

/** The block as it is drawn: how it stands, and what is in it. */
export class BlockBody {
  /** Top first. */
  bores: Record<Hole, readonly SeenPeg[]> = byHole(() => []);
  /** How far each column lies below its place, in pegs. */
  slide: Record<Hole, number> = byHole(() => 0);
  /** Quarter turns; between whole numbers while it turns. */
  facing: Facing = 0;
  /** From 0 to 1. */
  tip = 0;
  xray = 0;
  /** The home camera's, in degrees. */
  elevation = 45;

  /** Whatever the tip, its lowest edge stays on the stand. */
  pose(facing: Facing = this.facing): Pose {
    const tipped = ease(this.tip);
    const angle = tipped * MathUtils.degToRad(90 + this.elevation - SHORT_OF_FACING);
    const reach =
      (BLOCK.width / 2 - BLOCK.ease) * Math.sin(angle) + (BLOCK.height / 2 - BLOCK.ease) * Math.abs(Math.cos(angle));
    return {
      position: new Vector3(0, STAND.height + reach + BLOCK.ease, tipped * TIPPED_FORWARD * Math.sin(angle)),
      rotation: new Quaternion().setFromEuler(new Euler(-angle, (-facing * Math.PI) / 2, 0)),
    };
  }

  /** A point on a bore's axis, so far below the top face. */
  inBore(hole: Hole, depth: number, { position, rotation }: Pose = this.pose()): Pose {
    const { x, z } = axisOf(hole);
    return { position: new Vector3(x, BLOCK.height / 2 - depth, z).applyQuaternion(rotation).add(position), rotation };
  }

  /** The pegs that wood and other pegs do not hide wholly. */
  pegs(): DrawnPeg[] {
    const pose = this.pose();
    return HOLES.flatMap((hole) =>
      this.bores[hole].flatMap((colour, index, bore) => {
        const enclosed = index > 0 && index < bore.length - 1 && this.xray === 0 && this.slide[hole] === 0;
        return enclosed ? [] : { colour, pose: this.inBore(hole, (index + 0.5 + this.slide[hole]) * PEG.length, pose) };
      }),
    );
  }
}
