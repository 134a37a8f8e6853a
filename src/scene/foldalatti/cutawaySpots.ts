import { type Camera, Vector3 } from 'three';
import { BORE_DEPTH } from '../../rules/foldalatti/bores.ts';
import { HOLES, type Place, placeOf } from '../../rules/foldalatti/holes.ts';
import type { Spot } from '../table/anchors.ts';
import type { Size } from '../table/freeArea.ts';
import { project } from '../table/projection.ts';
import type { BlockBody } from './blockBody.ts';
import { BLOCK, PEG, SHELF } from './dimensions.ts';
import { labelSideOf } from './postureFraming.ts';

const ROW_MIDDLES: readonly Place[] = ['b1', 'b2', 'b3'];
/** In pixels. */
const LABEL = { width: 100, height: 28 } as const;

/** The line from a peg to its name ends this far from the slab's middle. */
const LINE_END = BLOCK.width / 2 + 0.04;
/** Neighbours are a hair apart, as perspective would otherwise make them overlap. */
const FILL = 0.97;

/** The cutaway's anchors: each column, each of the 27 places, each slab's label, and the lines of a slow push. */
export function cutawaySpots(block: BlockBody, camera: Camera, size: Size): [string, Spot][] {
  const onScreen = (point: Vector3): ReturnType<typeof project> => project(point, camera, size);
  const spotAt = (centre: Vector3, width: number, height: number): Spot => {
    const spanOf = (half: Vector3): Vector3['x'][] =>
      onScreen(centre.clone().add(half))
        .sub(onScreen(centre.clone().sub(half)))
        .toArray()
        .map(Math.abs);
    const [across = 0] = spanOf(new Vector3(width / 2, 0, 0));
    const [, down = 0] = spanOf(new Vector3(0, height / 2, 0));
    const { x, y } = onScreen(centre);
    return { x, y, width: across * FILL, height: down * FILL };
  };
  const between = (place: Place, top: number, bottom: number, width: number = BLOCK.pitch): Spot =>
    spotAt(block.inBore(place, (top + bottom) / 2, 0).position, width, bottom - top);
  const inSteps = block.slabPose(1).position.y > block.slabPose(0).position.y + 0.01;
  const labelOf = ({ x, y, width, height }: Spot): Spot =>
    inSteps
      ? { ...LABEL, x: x - (width + Math.min(LABEL.width, x - width / 2)) / 2, y }
      : { ...LABEL, x, y: y + (height * (BLOCK.height / 2 + SHELF.front / 2)) / BLOCK.height + LABEL.height / 5 };
  const lineFrom = (peg: Vector3, side: number): Spot => {
    const [from, to] = [peg.x + side * PEG.radius * 0.6, side * LINE_END];
    return spotAt(peg.clone().setX((from + to) / 2), Math.abs(to - from), PEG.length);
  };
  const side = block.slowPush ? labelSideOf(placeOf(block.slowPush.push.hole, block.quarter)) : 1;
  return [
    ...HOLES.flatMap((place): [string, Spot][] => [
      [`hole:${place}`, between(place, -PEG.length / 2, BLOCK.height)],
      ...Array.from({ length: BORE_DEPTH }, (_, depth): [string, Spot] => [
        `place:${place}:${depth}`,
        between(place, depth * PEG.length, (depth + 1) * PEG.length),
      ]),
    ]),
    ...ROW_MIDDLES.map((place, row): [string, Spot] => [
      `rowLabel:${row}`,
      labelOf(between(place, 0, BLOCK.height, BLOCK.width)),
    ]),
    ...block.slowPegs().map(({ pose }, index): [string, Spot] => [`slow:${index}`, lineFrom(pose.position, side)]),
  ];
}
