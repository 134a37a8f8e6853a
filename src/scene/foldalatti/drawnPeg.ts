import type { SeenPeg } from '../../rules/foldalatti/view.ts';
import type { Pose } from '../table/pose.ts';

export interface DrawnPeg {
  readonly colour: SeenPeg;
  readonly pose: Pose;
}
