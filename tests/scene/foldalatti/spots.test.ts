import { expect, test } from 'vitest';
import { freePlay } from '../../../src/rules/foldalatti/freePlay.ts';
import { HOLES } from '../../../src/rules/foldalatti/holes.ts';
import { LAYOUTS } from '../../../src/scene/foldalatti/layout.ts';
import { viewOf } from '../../../src/scene/foldalatti/postureFraming.ts';
import { spotsOf } from '../../../src/scene/foldalatti/spots.ts';
import { shapeOf } from '../../../src/scene/table/freeArea.ts';
import { insetsOf, makeRig } from '../table/rig.ts';
import { makeStage } from './stage.ts';

const SCREENS = [
  [750, 342],
  [360, 640],
  [740, 360],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
];

function holesOnScreen([width, height], { is = 'standing', facing = 0, orbit = [0, 0] } = {}) {
  const [stage, { rig, camera }, size] = [makeStage(freePlay), makeRig(), { width, height }];
  const layout = LAYOUTS[shapeOf(size, insetsOf(size))];
  stage.setControls({ layout, posture: { is } });
  stage.settle();
  stage.performer.block.facing = facing;
  rig.frame({ ...viewOf(layout, is, null), lowest: -89 });
  rig.orbit(...orbit);
  rig.advance(camera, size, insetsOf(size), 1);
  const spots = spotsOf(stage.performer, camera, size);
  return HOLES.map((place) => spots.get(`hole:${place}`));
}

test.each(SCREENS)('at %i×%i every hole is a target of 44 px in the free part of the screen', (...screen) => {
  const { top, bottom, left } = insetsOf({ width: screen[0], height: screen[1] });
  for (const { x, y, width, height } of [
    ...holesOnScreen(screen),
    ...holesOnScreen(screen, { is: 'inHand' }),
    ...holesOnScreen(screen, { is: 'xray' }),
  ]) {
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(Math.min(x - width / 2 - left, screen[0] - x - width / 2)).toBeGreaterThan(0);
    expect(Math.min(y - height / 2 - top, screen[1] - bottom - y - height / 2)).toBeGreaterThan(0);
  }
});

test('on the smallest phone the holes are 38 px apart', () => {
  const cells = holesOnScreen([320, 568]);
  expect(Math.min(...cells.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(38);
});

test('no two holes overlap, wherever the camera is', () => {
  for (let azimuth = 0; azimuth < 360; azimuth += 17) {
    for (const elevation of [40, 0, -25, -70, -120]) {
      const cells = holesOnScreen([1280, 720], { orbit: [azimuth, elevation] });
      const overlap = (one, other) =>
        Math.min(
          (one.width + other.width) / 2 - Math.abs(one.x - other.x),
          (one.height + other.height) / 2 - Math.abs(one.y - other.y),
        );
      const overlaps = cells.flatMap((one, index) => cells.slice(index + 1).map((other) => overlap(one, other)));
      expect(Math.max(...overlaps)).toBeLessThan(0.01);
    }
  }
});

test('tipping keeps left on the left, and swaps near and far', () => {
  const [nearLeft, , nearRight, , , , farLeft] = holesOnScreen([1280, 720], { is: 'inHand' });
  expect(nearLeft.x).toBeLessThan(nearRight.x);
  expect(nearLeft.y).toBeLessThan(farLeft.y);
});

test('places stay put while the block turns', () => {
  expect(holesOnScreen([360, 640], { facing: 0.5 })).toEqual(holesOnScreen([360, 640]));
});
