import { readFileSync } from 'node:fs';
import { Box2, Box3, MathUtils, Mesh, PerspectiveCamera, Ray, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { freePlay } from '../../../src/rules/foldalatti/freePlay.ts';
import { HOLES } from '../../../src/rules/foldalatti/holes.ts';
import { axisOf, BLOCK, BLOCK_TOP, floorAt, PEG, STAND, TOKEN } from '../../../src/scene/foldalatti/dimensions.ts';
import { askew } from '../../../src/scene/foldalatti/drawnPeg.ts';
import { LAYOUTS, slotOf, UPRIGHT_SCREEN, WIDE } from '../../../src/scene/foldalatti/layout.ts';
import { labelSideOf, viewOf } from '../../../src/scene/foldalatti/postureFraming.ts';
import { RACKS, ROWS, slabCentre } from '../../../src/scene/foldalatti/slabs.ts';
import { spotsOf } from '../../../src/scene/foldalatti/spots.ts';
import { TokenBody } from '../../../src/scene/foldalatti/tokenBody.ts';
import { framingFor } from '../../../src/scene/ludo/placing.ts';
import { aimCamera, fitLens } from '../../../src/scene/table/framing.ts';
import { shapeOf } from '../../../src/scene/table/freeArea.ts';
import { readParts } from '../../../src/scene/table/glb.ts';
import { poseAt } from '../../../src/scene/table/pose.ts';
import { project } from '../../../src/scene/table/projection.ts';
import { insetsOf } from '../table/rig.ts';
import { fillBlock, makeStage } from './stage.ts';

const HALF = BLOCK.width / 2;
const WOOD = new Box3(new Vector3(-HALF, STAND.height, -HALF), new Vector3(HALF, BLOCK_TOP, HALF));
const PARTS = readParts(
  new Uint8Array(readFileSync(new URL('../../../models/foldalatti/set.glb', import.meta.url))).buffer,
);

function cameraFor(view, size, bearing = view.home) {
  const camera = new PerspectiveCamera();
  aimCamera(camera, view, bearing, fitLens(view, size, insetsOf(size)), size);
  return camera;
}

const sightFrom = (point, camera) => new Ray(point, camera.position.clone().sub(point).normalize());
const hitsOn = (part, { origin, direction }) =>
  new Raycaster(origin, direction).intersectObject(new Mesh(PARTS.get(part)));
const ringOf = (centre, radius) =>
  Array.from({ length: 24 }, (_, step) => new Vector3().setFromCylindricalCoords(radius, step * 0.2618, 0).add(centre));

describe.each([
  [390, 760, 0.56],
  [844, 390, 0.25],
  [1280, 720, 0.22],
  [1920, 1080, 0.25],
])('at %i×%i', (width, height, share) => {
  const size = { width, height };
  const layout = LAYOUTS[shapeOf(size, insetsOf(size))];
  const camera = cameraFor(layout.view, size);
  const at = (...point) => project(new Vector3(...point), camera, size);
  const boxOf = (points) => new Box2().setFromPoints(points.map((point) => project(point, camera, size)));
  const outlineOf = ({ position: { x, y, z } }) =>
    [-1, 1].flatMap((end) => ringOf(new Vector3(x, y + (end * PEG.length) / 2, z), PEG.radius));

  test('the block is large, shows its front, and covers no peg of a hand', () => {
    const across = at(HALF, BLOCK_TOP, HALF).distanceTo(at(-HALF, BLOCK_TOP, HALF));
    expect(across / width).toBeGreaterThan(share);
    expect(at(0, STAND.height, HALF).y - at(0, BLOCK_TOP, HALF).y).toBeGreaterThan(across * 0.3);
    for (const colour of ['red', 'black']) {
      for (let index = 0; index < 10; index++) {
        const head = slotOf(layout, 'hand', colour, index).position.setY(PEG.length);
        expect(sightFrom(head, camera).intersectsBox(WOOD)).toBe(false);
      }
    }
  });

  test('upright edges lean by less than 6° in both games', () => {
    for (const view of [layout.view, framingFor('front'), framingFor('right')]) {
      const seen = cameraFor(view, size);
      const corners = view === layout.view ? [-HALF, HALF] : [-1.2, 1.2];
      for (const x of corners) {
        const [foot, top] = [0.5, 0.7].map((y) => project(new Vector3(x, y, 0.5), seen, size));
        expect(Math.abs(MathUtils.radToDeg(Math.atan2(top.x - foot.x, foot.y - top.y)))).toBeLessThan(6);
      }
    }
  });

  test('the round token has the shape of a hole, and no lost peg stands in front of it', () => {
    const token = boxOf(ringOf(new Vector3(layout.token.x, TOKEN.thickness, layout.token.z), TOKEN.radius));
    const hole = boxOf(ringOf(new Vector3(0, BLOCK_TOP, 0), PEG.radius));
    const flatness = ({ min, max }) => (max.y - min.y) / (max.x - min.x);
    expect(flatness(token) / flatness(hole)).toBeCloseTo(1, 0.5);
    for (let index = 0; index < 18; index++) {
      expect(boxOf(outlineOf(slotOf(layout, 'captive', 'red', index))).intersectsBox(token), `${index}`).toBe(false);
    }
  });

  test('X-ray shows at least half of the side of every peg', () => {
    const eye = cameraFor(viewOf(layout, 'xray', null), size);
    const isHidden = (point, own) => {
      const { direction } = sightFrom(point, eye);
      const way = Array.from({ length: 60 }, (_, step) => point.clone().addScaledVector(direction, step / 60));
      const others = HOLES.filter((hole) => hole !== own).map(axisOf);
      return way.some(
        ({ x, y, z }) => y < BLOCK_TOP && others.some((axis) => Math.hypot(x - axis.x, z - axis.z) < PEG.radius),
      );
    };
    for (const hole of HOLES) {
      const { x, z } = axisOf(hole);
      // The lowest peg is the first to be hidden.
      const middle = new Vector3(x, STAND.height + PEG.length / 2, z);
      const right = new Vector3(PEG.radius, 0, 0).applyQuaternion(eye.quaternion);
      const steps = [-0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9];
      const toEye = sightFrom(middle, eye).direction.setY(0).setLength(PEG.radius);
      const side = steps.flatMap((across) =>
        steps.map((up) =>
          middle
            .clone()
            .addScaledVector(right, across)
            .addScaledVector(toEye, Math.sqrt(1 - across ** 2))
            .setY(middle.y + (up * PEG.length) / 2),
        ),
      );
      expect(side.filter((point) => isHidden(point, hole)).length / side.length, hole).toBeLessThan(0.5);
    }
  });

  test.each(['a1', 'b2', 'c3'])(
    'the names of a slow push at %s lie beside the slab, on lines from its pegs',
    (place) => {
      const stage = makeStage(freePlay);
      const { block } = stage.performer;
      fillBlock(stage);
      stage.play(`${stage.pickColour()}:${place}`, 'snap');
      stage.setControls({ layout, posture: { is: 'slowPush', push: stage.view().latestPush, share: 0.3 } });
      stage.settle();
      const eye = cameraFor(viewOf(layout, 'slowPush', place), size);
      const spots = spotsOf(stage.performer, eye, size);
      const side = labelSideOf(place);
      expect(block.slowPegs()).toHaveLength(4);
      for (const [index, { pose }] of block.slowPegs().entries()) {
        const { x, y, width: length } = spots.get(`slow:${index}`);
        const along = (across) => project(pose.position.clone().setX(across), eye, size);
        const peg = along(pose.position.x);
        expect(Math.abs(x - (side * length) / 2 - peg.x)).toBeLessThan(along(pose.position.x + PEG.radius).x - peg.x);
        expect(y).toBeCloseTo(peg.y, 0);
        expect(side * (x + (side * length) / 2 - along(side * HALF).x)).toBeGreaterThan(0);
      }
    },
  );
});

test('from low at either side, the stand hides no peg on its way down from a bore', () => {
  for (const azimuth of [-90, 90]) {
    const camera = cameraFor(WIDE.view, { width: 1280, height: 720 }, { azimuth, elevation: 2 });
    for (const { x, z } of HOLES.map(axisOf)) {
      // The heights of its middle, from where it has left the block to where it lands on its end.
      for (let y = STAND.height - PEG.length / 2; y > floorAt(z) + PEG.length / 2; y -= 0.02) {
        const flanks = [-0.7, 0, 0.7].map((aside) => sightFrom(new Vector3(x, y, z + aside * PEG.radius), camera));
        expect(
          flanks.some((sight) => hitsOn('stand', sight).length === 0 && !sight.intersectsBox(WOOD)),
          `${x} ${y} ${z}`,
        ).toBe(true);
      }
    }
  }
});

test.each(RACKS)('every slab stands on the %s, which lies on the stand and lets each bore’s peg through', (rack) => {
  const down = (point) => new Ray(point, new Vector3(0, -1, 0));
  for (const row of ROWS) {
    const middle = slabCentre(rack, row);
    for (const x of [-0.45, 0.45]) {
      const [hit] = hitsOn(rack, down(middle.clone().add(new Vector3(x, 0, -0.15))));
      expect(hit.distance).toBeCloseTo(BLOCK.height / 2, 2);
    }
    for (const x of [-BLOCK.pitch, 0, BLOCK.pitch]) {
      expect(hitsOn(rack, down(middle.clone().add(new Vector3(x, 0, 0))))).toEqual([]);
    }
  }
  expect(new Box3().setFromObject(new Mesh(PARTS.get(rack))).min.y).toBeCloseTo(STAND.height, 2);
});

test('pegs lean a little and each its own way, by where they stand', () => {
  const tops = HOLES.map(axisOf).map(({ x, z }) =>
    new Vector3(0, 1, 0).applyQuaternion(askew(poseAt(x, 1, z)).rotation),
  );
  const leans = tops.map((top) => MathUtils.radToDeg(top.angleTo(new Vector3(0, 1, 0))));
  expect(Math.max(...leans)).toBeLessThan(3);
  expect(Math.max(...leans)).toBeGreaterThan(1.5);
  expect(new Set(tops.map(({ x, z }) => `${x.toFixed(3)} ${z.toFixed(3)}`)).size).toBe(HOLES.length);
});

test.each([WIDE, UPRIGHT_SCREEN, LAYOUTS.low])(
  'the counter lands by the mover with that colour up, clear of the block',
  (layout) => {
    const token = new TokenBody();
    const land = () => {
      while (token.advance(1 / 60)) {
        expect(WOOD.distanceToPoint(token.pose(layout).position)).toBeGreaterThan(TOKEN.radius);
      }
      const { position, rotation } = token.pose(layout);
      return [Math.sign(position.x), Math.round(new Vector3(0, 1, 0).applyQuaternion(rotation).y)];
    };
    token.toss('black');
    token.passTo('red');
    expect(land(), 'a toss is seen to its end').toEqual([1, -1]);
    token.passTo('red');
    expect(land()).toEqual([-1, 1]);
    token.passTo('black');
    expect(land()).toEqual([1, -1]);
  },
);
