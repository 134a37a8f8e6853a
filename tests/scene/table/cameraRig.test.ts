import fc from 'fast-check';
import { MathUtils, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { BLOCK_TOP } from '../../../src/scene/foldalatti/dimensions.ts';
import { UPRIGHT_SCREEN } from '../../../src/scene/foldalatti/layout.ts';
import { project } from '../../../src/scene/table/projection.ts';
import { makeRig } from './rig.ts';

const SIZE = { width: 360, height: 640 };
const INSETS = { top: 64, right: 0, bottom: 140, left: 0 };
const { view } = UPRIGHT_SCREEN;

function framedRig(limits = { lowest: -89 }) {
  const { rig, camera, advance: frame } = makeRig();
  const advance = () => frame(SIZE, INSETS, 1 / 30);
  const settle = () => {
    for (let frame = 0; advance(); frame++) {
      expect(frame).toBeLessThan(60);
    }
  };
  rig.frame({ ...view, ...limits });
  settle();
  return { rig, camera, advance, settle };
}

test('no orbit or zoom takes the set off the screen, and Reset view undoes any', () => {
  const gesture = fc.tuple(
    fc.integer({ min: -900, max: 900 }),
    fc.integer({ min: -200, max: 200 }),
    fc.constantFrom(0.1, 1, 9),
  );
  fc.assert(
    fc.property(fc.array(gesture, { maxLength: 4 }), (gestures) => {
      const { rig, camera, settle } = framedRig();
      const home = camera.clone();
      for (const [azimuth, elevation, zoom] of gestures) {
        rig.orbit(azimuth, elevation);
        rig.zoom(zoom);
        settle();
        const { x, y } = project(view.pivot, camera, SIZE);
        expect(Math.min(x, SIZE.width - x, y - INSETS.top, SIZE.height - INSETS.bottom - y)).toBeGreaterThan(50);
      }
      rig.moveTo('home');
      settle();
      expect([camera.matrixWorld, camera.projectionMatrix]).toEqual([home.matrixWorld, home.projectionMatrix]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a drag past the lowest elevation stops there, and is reported once', () => {
  const onTooLow = vi.fn();
  const { rig, camera, settle } = framedRig({ lowest: 18, onTooLow });
  for (let step = 0; step < 40; step++) {
    rig.orbit(0, -5);
  }
  settle();
  const { y: sine } = camera.position.clone().sub(view.pivot).normalize();
  expect(MathUtils.radToDeg(Math.asin(sine))).toBeCloseTo(18);
  expect(camera.position.y).toBeGreaterThan(BLOCK_TOP);
  expect(onTooLow).toHaveBeenCalledOnce();
});

test.each(['resting there', 'gliding home'])('a new limit lifts a camera that is below it at once: %s', (when) => {
  const { rig, camera, advance, settle } = framedRig();
  rig.moveTo('below');
  settle();
  rig.moveTo(when === 'gliding home' ? 'home' : 'below');
  rig.frame({ ...view, lowest: 18 });
  advance();
  expect(camera.position.y).toBeGreaterThan(BLOCK_TOP);
});

test('the nearest quarter turn follows the orbit, either way round', () => {
  const { rig } = framedRig();
  const quarters = [20, 70, 90, 90, 90, -450].map((degrees) => {
    rig.orbit(degrees, 0);
    return rig.quarter;
  });
  expect(quarters).toEqual([0, 1, 2, 3, 0, 3]);
});

test('a close-up puts its point in the middle of the free screen, where a ray finds it again', () => {
  const { rig, camera, settle } = framedRig();
  const point = new Vector3(0.8, 0.1, 1);
  rig.glideTo({ point, zoom: 1.5 });
  settle();
  const { x, y } = project(point, camera, SIZE);
  expect([Math.round(x), Math.round(y)]).toEqual([180, 282]);
  expect(rig.rayThrough(x, y).distanceToPoint(point)).toBeLessThan(1e-6);
});

test('whatever sends the camera to another view is reported, and sending it to where it is, is not', () => {
  const steps = [
    (rig) => rig.orbit(5, 0),
    (rig) => rig.zoom(1.2),
    (rig) => rig.moveTo('below'),
    (rig) => rig.glideTo({ point: new Vector3(1, 0, 0) }),
    (rig) => rig.frame({ ...view, points: view.points.slice(1), lowest: -89 }),
    (rig) => rig.moveTo('home'),
  ];
  const reported = steps.map((step) => {
    const { rig } = framedRig();
    rig.onSteered = vi.fn();
    step(rig);
    return rig.onSteered.mock.calls.length > 0;
  });
  expect(reported).toEqual([true, true, true, true, true, false]);
});

test('the view counts as moved after an orbit or a zoom, until it is sent home', () => {
  const { rig } = framedRig();
  const steps = [
    () => {},
    () => rig.orbit(5, 0),
    () => rig.moveTo('home'),
    () => rig.zoom(1.2),
    () => rig.moveTo('home'),
  ];
  const moved = steps.map((step) => {
    step();
    return rig.moved;
  });
  expect(moved).toEqual([false, true, false, true, false]);
});
