import { Box3, type Camera, Vector3 } from 'three';
import { COLOURS } from '../../rules/foldalatti/bores.ts';
import { HOLES } from '../../rules/foldalatti/holes.ts';
import type { Spot } from '../table/anchors.ts';
import type { Size } from '../table/freeArea.ts';
import { cellsAround, project, spotAround } from '../table/projection.ts';
import type { BlockBody } from './blockBody.ts';
import { cutawaySpots } from './cutawaySpots.ts';
import { BLOCK, ROD } from './dimensions.ts';
import { handBounds } from './layout.ts';
import type { BlockPerformer } from './performer.ts';

function cornersOf({ min, max }: Box3): Vector3[] {
  return [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))));
}

/** The nine mouths on whichever face looks at the camera. They go by place, so a turn does not move them. */
function holeSpots(block: BlockBody, camera: Camera, size: Size): Spot[] {
  const depth = block.showsUndersideTo(camera.position) ? BLOCK.height : 0;
  const mouths = HOLES.map((place) => project(block.inBore(place, depth, 0).position, camera, size));
  const centre = block.inBore('b2', depth, 0).position;
  const beside = new Vector3(BLOCK.pitch * 1.1, 0, 0).applyQuaternion(camera.quaternion).add(centre);
  return cellsAround(mouths, project(centre, camera, size).distanceTo(project(beside, camera, size)));
}

/** Where the page's buttons and labels belong on screen, by anchor name. */
export function spotsOf({ block, loose }: BlockPerformer, camera: Camera, size: Size): Map<string, Spot> {
  const spots = new Map(holeSpots(block, camera, size).map((spot, index) => [`hole:${HOLES[index]}`, spot]));
  for (const [name, spot] of block.open > 0 ? cutawaySpots(block, camera, size) : []) {
    spots.set(name, spot);
  }
  const { position, rotation } = loose.layout.rod;
  const end = new Vector3(0, ROD.length, 0).applyQuaternion(rotation).add(position);
  spots.set(
    'rod',
    spotAround(cornersOf(new Box3().setFromPoints([position, end]).expandByScalar(ROD.radius * 1.5)), camera, size),
  );
  for (const colour of COLOURS) {
    spots.set(
      `hand:${colour}`,
      spotAround(cornersOf(handBounds(loose.layout, colour, loose.count('hand', colour))), camera, size),
    );
  }
  return spots;
}
