import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import type { Vector2 } from 'three';
import { create } from 'zustand';
import { holeOn, type Place } from '../../rules/foldalatti/holes.ts';
import { useMotion } from '../table/motion.ts';
import { project } from '../table/projection.ts';
import type { BlockBody } from './blockBody.ts';

interface FaceInView {
  /** Its places, in reading order on the screen. Null where no whole face is drawn. */
  readonly order: readonly Place[] | null;
  /** Whether the holes' buttons lie on the underside, rather than on the top. */
  readonly showsUnderside: boolean;
}

const NO_FACE: FaceInView = { order: null, showsUnderside: false };

export const useScreenOrder = create<FaceInView>(() => NO_FACE);

type Point = Pick<Vector2, 'x' | 'y'>;

/** The nearest of the eight ways in which a face can lie, given where four of its holes are on the screen. */
export function orderOnScreen(left: Point, right: Point, near: Point, far: Point): Place[] {
  const across = { x: right.x - left.x, y: right.y - left.y };
  const away = { x: far.x - near.x, y: far.y - near.y };
  const isSideways = Math.abs(across.y) + Math.abs(away.x) > Math.abs(across.x) + Math.abs(away.y);
  const line = (step: number, direction: number): number => 1 + (direction < 0 ? -step : step);
  const placeAt = (rightward: number, down: number): Place | undefined =>
    isSideways
      ? holeOn(line(down, across.y), line(rightward, away.x))
      : holeOn(line(rightward, across.x), line(down, away.y));
  return [-1, 0, 1].flatMap((down) => [-1, 0, 1].flatMap((rightward) => placeAt(rightward, down) ?? []));
}

function report({ order, showsUnderside }: FaceInView): void {
  const before = useScreenOrder.getState();
  if (order?.join() !== before.order?.join() || showsUnderside !== before.showsUnderside) {
    useScreenOrder.setState({ order, showsUnderside });
  }
}

/** Tells the page, frame by frame, how this block's holes lie. */
export function useReportedOrder(block: BlockBody): void {
  const get = useThree((state) => state.get);
  useEffect(() => () => report(NO_FACE), []);
  useMotion('drawing', () => {
    const { camera, size } = get();
    const at = (place: Place): Point => project(block.inBore(place, 0, 0).position, camera, size);
    const order = orderOnScreen(at('a2'), at('c2'), at('b1'), at('b3'));
    report(block.open > 0 ? NO_FACE : { order, showsUnderside: block.showsUndersideTo(camera.position) });
    return false;
  });
}
