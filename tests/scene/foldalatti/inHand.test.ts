import { Quaternion, Vector2, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { freePlay } from '../../../src/rules/foldalatti/freePlay.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { HOLES } from '../../../src/rules/foldalatti/holes.ts';
import { LOOMING } from '../../../src/scene/foldalatti/blockBody.ts';
import { BLOCK, STAND } from '../../../src/scene/foldalatti/dimensions.ts';
import { thingUnder } from '../../../src/scene/foldalatti/hand/picking.ts';
import { LAYOUTS, WIDE } from '../../../src/scene/foldalatti/layout.ts';
import { viewOf } from '../../../src/scene/foldalatti/postureFraming.ts';
import { grabBlock } from '../../../src/scene/foldalatti/useTurning.ts';
import { shapeOf } from '../../../src/scene/table/freeArea.ts';
import { project } from '../../../src/scene/table/projection.ts';
import { makeRig } from '../table/rig.ts';
import { DESKTOP, makeStage } from './stage.ts';

const IN_HAND = { posture: { is: 'inHand' } };
const STANDING = { posture: { is: 'standing' } };
const SIGNS = [-1, 1];
const CORNERS = SIGNS.flatMap((x) =>
  SIGNS.flatMap((y) =>
    SIGNS.map((z) => new Vector3(x * BLOCK.width, y * BLOCK.height, z * BLOCK.width).divideScalar(2)),
  ),
);
/** Turns about axes all over a sphere, by up to a half turn. */
const TURNS = Array.from({ length: 120 }, (_, index) =>
  new Vector3().setFromSphericalCoords(((index % 6) + 1) * (Math.PI / 6), Math.acos(1 - index / 60), index * 2.4),
);

function cornersOf(block) {
  const { position, rotation } = block.pose();
  return CORNERS.map((corner) => corner.clone().applyQuaternion(rotation).add(position));
}

function raise(stage = makeStage(freePlay)) {
  stage.setControls(IN_HAND);
  stage.settle();
  return stage;
}

/** A drag that has rolled the block toward the viewer by so many radians, and still holds it. */
function drag({ performer }, radians) {
  const onTurned = vi.fn();
  const grab = grabBlock(performer.block, new Vector2(), ({ x, y }) => new Vector3(y, x, 0), onTurned);
  const pointer = { at: new Vector2(0, radians), speed: new Vector2() };
  grab.move(pointer);
  return { onTurned, release: () => grab.release(pointer), cancel: grab.cancel, move: grab.move };
}

function cameraOn(layout, size, insets) {
  const { rig, camera } = makeRig();
  rig.frame({ ...viewOf(layout, 'inHand', null), lowest: -89 });
  rig.advance(camera, size, insets, 1);
  return { rig, camera };
}

/** How far the block was lifted while a move was being acted. */
function liftsDuring(stage, acting) {
  const { performer } = stage;
  const lifts = new Set();
  stage.settle(() => performer.acting === acting && lifts.add(performer.block.lift));
  return [...lifts];
}

test.each(Object.keys(LAYOUTS))(
  'on a screen that is %s, the camera comes round to the underside from any side',
  (shape) => {
    const { size, insets } = DESKTOP;
    const { block } = raise().performer;
    for (const before of ['standing', 'cutaway']) {
      for (const azimuth of [0, 90, 180, 250]) {
        const { rig, camera } = makeRig();
        rig.frame({ ...viewOf(LAYOUTS[shape], before, null), lowest: 18 });
        rig.orbit(azimuth, 20);
        rig.frame({ ...viewOf(LAYOUTS[shape], 'inHand', null), lowest: 18 });
        rig.advance(camera, size, insets, Number.POSITIVE_INFINITY);
        const { position, rotation } = block.pose();
        const down = new Vector3(0, -1, 0).applyQuaternion(rotation);
        expect(down.angleTo(camera.position.clone().sub(position))).toBeLessThan(0.3);
      }
    }
  },
);

test.each([
  [320, 568, { top: 64, bottom: 150, left: 0 }],
  [390, 760, { top: 64, bottom: 150, left: 0 }],
  [844, 390, { top: 0, bottom: 0, left: 304 }],
  [1280, 720, { top: 64, bottom: 150, left: 0 }],
])('at %i×%i the block is in the free part of the screen however it is turned', (width, height, covered) => {
  const size = { width, height };
  const insets = { ...covered, right: 0 };
  const { camera } = cameraOn(LAYOUTS[shapeOf(size, insets)], size, insets);
  const { block } = raise().performer;
  for (const turn of TURNS) {
    block.freeTurn.turnBy(turn);
    const gaps = cornersOf(block)
      .map((corner) => project(corner, camera, size))
      .flatMap(({ x, y }) => [x - insets.left, width - x, y - insets.top, height - insets.bottom - y]);
    expect(Math.min(...gaps)).toBeGreaterThan(0);
  }
});

test('no corner dips into the stand on the way up or down, however the block was turned', () => {
  const stage = makeStage(freePlay);
  const { block } = stage.performer;
  let lowest = Number.POSITIVE_INFINITY;
  const watch = () => {
    lowest = Math.min(lowest, ...cornersOf(block).map(({ y }) => y));
  };
  for (const turn of TURNS) {
    stage.setControls(IN_HAND);
    stage.settle(watch);
    block.freeTurn.turnBy(turn);
    stage.setControls(STANDING);
    stage.settle(watch);
  }
  expect(lowest).toBeGreaterThan(STAND.height - 1e-6);
});

test('a block that leaves the hand for the cutaway stays whole until it is nearly down', () => {
  const stage = raise();
  const { block } = stage.performer;
  const opened = new Set();
  stage.setControls({ posture: { is: 'cutaway' } });
  stage.settle(() => block.lift > LOOMING && opened.add(block.open));
  expect([...opened]).toEqual([0]);
  expect(block).toMatchObject({ lift: 0, open: 1 });
});

describe('a drag', () => {
  const { camera } = cameraOn(WIDE, DESKTOP.size, DESKTOP.insets);

  test('turns the block from its underside to its top, and is reported when it is released', () => {
    const stage = raise();
    const { block } = stage.performer;
    expect(block.showsUndersideTo(camera.position)).toBe(true);
    const { onTurned, release } = drag(stage, Math.PI);
    expect(block.showsUndersideTo(camera.position)).toBe(false);
    expect(onTurned).not.toHaveBeenCalled();
    release();
    expect(onTurned).toHaveBeenCalledOnce();
  });

  test('that is cancelled puts the block back, and is not reported', () => {
    const stage = raise();
    const { block } = stage.performer;
    const before = block.pose();
    const { onTurned, cancel } = drag(stage, 2);
    cancel();
    expect(block.pose()).toEqual(before);
    expect(block.takesMoves).toBe(false);
    expect(onTurned).not.toHaveBeenCalled();
  });

  test('loses a block that is set down under it', () => {
    const stage = raise();
    const { onTurned, move, release } = drag(stage, 2);
    stage.setControls(STANDING);
    stage.settle();
    move({ at: new Vector2(1, 1) });
    release();
    expect(stage.performer.block.freeTurn.rotation.equals(new Quaternion())).toBe(true);
    expect(onTurned).not.toHaveBeenCalled();
  });

  test('on the block never takes a peg from a pile behind it', () => {
    const { rig, camera } = cameraOn(WIDE, DESKTOP.size, DESKTOP.insets);
    const { block, loose, rod } = raise().performer;
    const sight = { project: (point) => project(point, camera, DESKTOP.size) };
    const thingAt = (at) =>
      thingUnder(
        { at, ray: rig.rayThrough(at.x, at.y), element: { dataset: { grab: 'red' } } },
        { block, loose, rod, sight },
      );
    expect(thingAt(sight.project(block.inBore('a3', BLOCK.height).position))).toBeNull();
    expect(thingAt(sight.project(loose.newest('hand', 'red').position))).toMatchObject({ colour: 'red' });
  });
});

test.each([
  ['has landed', 2],
  ['is still on its way down', 0.1],
])('a turned block comes up with its underside showing, if it is taken again when it %s', (_, seconds) => {
  const stage = raise();
  const { block } = stage.performer;
  const tipped = block.pose();
  drag(stage, 2.5).release();
  let last = block.pose();
  const expectSmooth = () => {
    expect(block.pose().rotation.angleTo(last.rotation)).toBeLessThan(0.15);
    last = block.pose();
  };
  stage.setControls(STANDING);
  for (let elapsed = 0; elapsed < seconds; elapsed += stage.frame) {
    stage.player.advance(stage.frame);
    expectSmooth();
  }
  stage.setControls(IN_HAND);
  stage.settle(expectSmooth);
  expect(block.pose()).toEqual(tipped);
});

describe('a move', () => {
  test('is acted in the hand once the block has been turned', () => {
    const stage = raise();
    drag(stage, 2).release();
    stage.play('red:b2');
    expect(liftsDuring(stage, 'pushed')).toEqual([1]);
    stage.play('rod:b2');
    expect(liftsDuring(stage, 'rodded')).toEqual([1]);
  });

  test('sets an unturned block down, though the page has not done so yet', () => {
    const stage = raise();
    stage.play('red:b2');
    expect(liftsDuring(stage, 'pushed')).toEqual([0]);
  });

  test('waits for a turned block that is going down', () => {
    const stage = raise();
    drag(stage, 2).release();
    stage.play('red:b2');
    stage.setControls(STANDING);
    expect(liftsDuring(stage, 'pushed')).toEqual([0]);
  });

  test('that ends the game is acted on the stand', () => {
    const stage = makeStage(foldalatti, { options: { mode: 'capture' } });
    let move = stage.pick(foldalatti.legal(stage.state));
    while (!foldalatti.play(stage.state, move).value.state.ending) {
      stage.play(move, 'snap');
      move = stage.pick(foldalatti.legal(stage.state));
    }
    drag(raise(stage), 2).release();
    stage.play(move);
    expect(liftsDuring(stage, 'pushed')).toEqual([0]);
  });
});

test('the rod hovers over a turned block, and lies still beside an unturned one', () => {
  const stage = raise();
  const { block, rod } = stage.performer;
  stage.setControls({ ...IN_HAND, rod: 'held', aim: 'b2' });
  stage.settle();
  expect(rod.pose).toBe(WIDE.rod);
  drag(stage, 2).release();
  stage.settle();
  expect(rod.pose.position.distanceTo(block.inBore('b2', 0).position)).toBeLessThan(0.1);
});

test('a look’s colours stay until the block is down, even if it has been turned', () => {
  const stage = makeStage(foldalatti, { options: { mode: 'majority' }, sight: 'memory' });
  const { block } = stage.performer;
  for (const hole of [...HOLES, 'a1', 'b1', 'c1', 'a1']) {
    stage.play(hole, 'snap');
  }
  stage.cue('act', [], foldalatti.view(stage.state, 'look'));
  drag(raise(stage), 1).release();
  stage.cue('act', []);
  while (block.bores.a1[2] !== 'unknown') {
    stage.player.advance(stage.frame);
  }
  expect(block.lift).toBeLessThan(0.05);
});
