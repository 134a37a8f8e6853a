import { Box3, PerspectiveCamera, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { BLOCK, BLOCK_TOP, PEG, STAND, TOKEN } from '../../../src/scene/foldalatti/dimensions.ts';
import { slotOf, UPRIGHT_SCREEN, WIDE } from '../../../src/scene/foldalatti/layout.ts';
import { TokenBody } from '../../../src/scene/foldalatti/tokenBody.ts';
import { aimCamera, fitLens } from '../../../src/scene/table/framing.ts';
import { project } from '../../../src/scene/table/projection.ts';

const HALF = BLOCK.width / 2;
const WOOD = new Box3(new Vector3(-HALF, STAND.height, -HALF), new Vector3(HALF, BLOCK_TOP, HALF));

function homeCamera({ view }, size, top, bottom) {
  const camera = new PerspectiveCamera();
  aimCamera(camera, view, view.home, fitLens(view, size, { top, right: 0, bottom, left: 0 }), size);
  return camera;
}

test.each([
  ['a phone', UPRIGHT_SCREEN, { width: 390, height: 760 }, 102, 118, 0.7],
  ['a desktop', WIDE, { width: 1280, height: 720 }, 60, 138, 0.22],
])('on %s the block is large, shows its front, and covers no peg of a hand', (_, layout, size, top, bottom, share) => {
  const camera = homeCamera(layout, size, top, bottom);
  const at = (...point) => project(new Vector3(...point), camera, size);
  const width = at(HALF, BLOCK_TOP, HALF).distanceTo(at(-HALF, BLOCK_TOP, HALF));
  expect(width / size.width).toBeGreaterThan(share);
  expect(at(0, STAND.height, HALF).y - at(0, BLOCK_TOP, HALF).y).toBeGreaterThan(width * 0.17);
  for (const colour of ['red', 'black']) {
    for (let index = 0; index < 10; index++) {
      const head = slotOf(layout, 'hand', colour, index).position.setY(PEG.length);
      expect(new Ray(head, camera.position.clone().sub(head).normalize()).intersectsBox(WOOD)).toBe(false);
    }
  }
});

test.each([WIDE, UPRIGHT_SCREEN])(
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
