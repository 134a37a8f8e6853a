import { Box3, Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { freePlay } from '../../../src/rules/foldalatti/freePlay.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { byHole, HOLES, holeAt } from '../../../src/rules/foldalatti/holes.ts';
import { BLOCK, PEG, STAND, TRAY } from '../../../src/scene/foldalatti/dimensions.ts';
import { withoutSlowPeg } from '../../../src/scene/foldalatti/dropped.ts';
import { LAYOUTS, UPRIGHT_SCREEN, WIDE } from '../../../src/scene/foldalatti/layout.ts';
import { isCramped, viewOf } from '../../../src/scene/foldalatti/postureFraming.ts';
import { cutAt, ROWS } from '../../../src/scene/foldalatti/slabs.ts';
import { SLOW_PUSH } from '../../../src/scene/foldalatti/slowPush.ts';
import { spotsOf } from '../../../src/scene/foldalatti/spots.ts';
import { restack } from '../../../src/scene/foldalatti/tidying.ts';
import { freeSize, shapeOf } from '../../../src/scene/table/freeArea.ts';
import { project } from '../../../src/scene/table/projection.ts';
import { insetsOf, makeRig } from '../table/rig.ts';
import { fillBlock, makeLiveStage, makeStage } from './stage.ts';

const DEPTHS = [0, 1, 2];
const PLACES = HOLES.flatMap((place) => DEPTHS.map((depth) => [place, depth]));

function look(stage, [width, height], posture) {
  const [{ rig, camera }, size] = [makeRig(), { width, height }];
  const insets = insetsOf(size);
  const layout = LAYOUTS[shapeOf(size, insets)];
  stage.setControls({ layout, posture: { is: posture } });
  stage.settle();
  rig.frame({
    ...viewOf(layout, isCramped(layout, freeSize(size, insets)) ? 'closeCutaway' : posture, null),
    lowest: -89,
  });
  rig.advance(camera, size, insets, 1);
  return { camera, size, insets, spots: spotsOf(stage.performer, camera, size) };
}

/** The bores as someone would read them off the screen: by the peg that is drawn in each place's anchor. */
function readOffScreen(stage, screen) {
  const { camera, size, spots } = look(stage, screen, 'cutaway');
  const { facing } = stage.view();
  const pegs = stage.performer.block.pegs();
  const at = ({ x, y }) => pegs.filter(({ pose }) => project(pose.position, camera, size).distanceTo({ x, y }) < 0.5);
  const read = byHole((place) => DEPTHS.flatMap((depth) => at(spots.get(`place:${place}:${depth}`))));
  return Object.fromEntries(HOLES.map((place) => [holeAt(place, facing), read[place].map(({ colour }) => colour)]));
}

function slabBox(block, row) {
  const [half, cut] = [BLOCK.width / 2, cutAt(row)];
  return new Box3(
    new Vector3(-half, -BLOCK.height / 2, Math.max(-half, cut - BLOCK.pitch)),
    new Vector3(half, BLOCK.height / 2, cut),
  ).translate(block.slabPose(row).position);
}

describe.each([
  [320, 568, 36],
  [360, 640, 44],
  [390, 760, 44],
  [740, 360, 44],
  [768, 1024, 44],
  [1280, 720, 44],
  [1920, 1080, 44],
])('the cutaway at %i×%i', (width, height, least) => {
  test.each(['cutaway', 'closeCutaway'])('%s has all 27 places on screen, and no slab hides one', (posture) => {
    const stage = makeStage(freePlay);
    const { camera, insets, spots } = look(stage, [width, height], posture);
    const { block } = stage.performer;
    for (const [place, depth] of PLACES) {
      const spot = spots.get(`place:${place}:${depth}`);
      expect(Math.min(spot.x - insets.left, width - spot.x) - spot.width / 2).toBeGreaterThan(0);
      expect(Math.min(spot.y - insets.top, height - insets.bottom - spot.y) - spot.height / 2).toBeGreaterThan(0);
      for (const along of [0.02, 0.98]) {
        const { position } = block.inBore(place, (depth + along) * PEG.length);
        const sight = new Ray(position, camera.position.clone().sub(position).normalize());
        const others = ROWS.filter((row) => row !== block.rowOf(place));
        expect(others.filter((row) => sight.intersectsBox(slabBox(block, row)))).toEqual([]);
      }
    }
  });

  test(`each column is a target of ${least} px, and no two overlap`, () => {
    const { spots } = look(makeStage(freePlay), [width, height], 'cutaway');
    const cells = HOLES.map((place) => spots.get(`hole:${place}`));
    const isApart = (one, other) =>
      Math.abs(one.x - other.x) >= (one.width + other.width) / 2 ||
      Math.abs(one.y - other.y) >= (one.height + other.height) / 2;
    expect(Math.min(...cells.flatMap((cell) => [cell.width, cell.height]))).toBeGreaterThanOrEqual(least);
    expect(cells.every((one, index) => cells.slice(index + 1).every((other) => isApart(one, other)))).toBe(true);
  });
});

test('the cutaway agrees with the rules through a game, and the block is whole for every quarter turn', () => {
  const stage = makeStage(foldalatti, { options: { mode: 'capture', turning: true }, frame: 1 / 15 });
  const { block } = stage.performer;
  const facings = new Set();
  for (let moves = 0; moves < 70 && !stage.state.ending; moves++) {
    const screen = stage.pick([
      [390, 760],
      [1280, 720],
    ]);
    expect(readOffScreen(stage, screen)).toEqual(stage.view().bores);
    stage.play(stage.pick(foldalatti.legal(stage.state)));
    stage.settle(() => expect(Number.isInteger(block.facing) || block.open === 0).toBe(true));
    facings.add(stage.view().facing);
  }
  expect(facings.size).toBe(4);
});

test.each([
  ['side by side', WIDE, 'cutaway', 0],
  ['as steps', UPRIGHT_SCREEN, 'cutaway', 0],
  ['in the hand, barely turned', WIDE, 'inHand', 0.1],
  ['in the hand, on its side', WIDE, 'inHand', 1.4],
  ['in the hand, turned right round', UPRIGHT_SCREEN, 'inHand', 3],
  ['in the hand, upside down', UPRIGHT_SCREEN, 'inHand', -1.2],
])('from a block %s, a pushed peg leaves along its bore and ends in the tray', async (_, layout, posture, angle) => {
  const stage = await makeLiveStage(freePlay, { frame: 1 / 30 });
  const { block, loose } = stage.performer;
  fillBlock(stage);
  stage.setControls({ layout, posture: { is: posture } });
  stage.settle();
  block.freeTurn.turnBy(new Vector3(0.8, 0, 0.6).multiplyScalar(angle));
  for (const hole of ['a1', 'b2', 'c3']) {
    const exit = block.inBore(hole, BLOCK.height + PEG.length / 2).position;
    const path = [];
    restack(loose);
    stage.play(`${stage.pickColour()}:${hole}`);
    stage.settle(() => path.push(...block.leaving.map(({ pose }) => pose.position)));
    const { x, y, z } = loose.latestDropped.pose.position;
    expect(path[0]?.distanceTo(exit) ?? 0).toBeLessThan(PEG.length * 1.5);
    expect([Math.abs(x) < TRAY.halfWidth, y < TRAY.floor + PEG.length * 1.6, z < TRAY.front]).toEqual([
      true,
      true,
      true,
    ]);
    expect(block.bores).toEqual(stage.view().bores);
  }
});

test.each([WIDE, UPRIGHT_SCREEN])('a peg that leaves one slab passes through no other', (layout) => {
  const stage = makeStage(freePlay, { physics: false });
  const { block } = stage.performer;
  stage.setControls({ layout, posture: { is: 'cutaway' } });
  stage.settle();
  for (const hole of HOLES) {
    block.release(hole, 'red', () => {});
  }
  const slabs = ROWS.map((row) => slabBox(block, row));
  expect(block.leaving).toHaveLength(HOLES.length);
  stage.settle(() => {
    expect(block.leaving.filter(({ pose }) => slabs.some((slab) => slab.containsPoint(pose.position)))).toEqual([]);
  });
});

test('a block in the hand stays clear of the stand however it is turned, and is set down level', () => {
  const stage = makeStage(freePlay);
  const { block } = stage.performer;
  const corners = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z) => new Vector3(x, y * 0.6, z))));
  const lowest = () => {
    const { position, rotation } = block.pose();
    return position.y + Math.min(...corners.map((corner) => corner.clone().applyQuaternion(rotation).y / 2));
  };
  const level = block.pose();
  stage.setControls({ posture: { is: 'inHand' } });
  stage.settle();
  block.freeTurn.spin(new Vector3(7, 2, 5));
  stage.settle(() => expect(lowest()).toBeGreaterThan(STAND.height));
  expect(block.pose().rotation.angleTo(level.rotation)).toBeGreaterThan(1);
  stage.setControls({ posture: { is: 'standing' } });
  stage.settle(() => expect(lowest()).toBeGreaterThan(STAND.height - 1e-6));
  expect(block.pose()).toEqual(level);
});

test('a block in the hand is whole and solid, whatever posture it had before', () => {
  const stage = makeStage(freePlay);
  for (const before of ['standing', 'xray', 'cutaway', 'closeCutaway']) {
    for (const is of [before, 'inHand']) {
      stage.setControls({ posture: { is } });
      stage.settle();
    }
    expect(stage.performer.block).toMatchObject({ lift: 1, xray: 0, open: 0 });
  }
});

test('a slow push runs from the bore as it was to the bore as it is, and changes nothing', () => {
  const stage = makeStage(freePlay);
  const { block } = stage.performer;
  for (const colour of ['black', 'red', 'red', 'red']) {
    stage.play(`${colour}:c3`, 'snap');
  }
  const depthsAt = (share) => {
    stage.setControls({ posture: { is: 'slowPush', push: stage.view().latestPush, share } });
    stage.settle();
    const top = block.inBore('c3', 0).position.y;
    return block
      .pegs()
      .map(({ colour, pose }) => `${colour} ${((top - pose.position.y) / PEG.length - 0.5 + 1e-6).toFixed(1)}`);
  };
  expect(depthsAt(SLOW_PUSH.touches)).toEqual(['red -1.0', 'red 0.0', 'red 1.0', 'black 2.0']);
  expect(depthsAt(SLOW_PUSH.out)).toEqual(['red 0.0', 'red 1.0', 'red 2.0', 'black 3.0']);
  depthsAt(1);
  expect(block.pegs()[3].pose.position.y).toBeLessThan(TRAY.floor + PEG.length);
  expect(depthsAt(0)).toEqual(['red -1.5', 'red 0.0', 'red 1.0', 'black 2.0']);
  expect(block.bores).toEqual(stage.view().bores);
  const { loose } = stage.performer;
  const onTable = withoutSlowPeg(stage.performer, loose.all);
  expect(onTable.length + block.pegs().length, 'the oldest peg is drawn once').toBe(loose.all.length + 3);
});
