import { Box3, PerspectiveCamera, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { freePlay } from '../../../src/rules/foldalatti/freePlay.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { HOLES } from '../../../src/rules/foldalatti/holes.ts';
import { BLOCK, BLOCK_TOP, floorAt, PEG, RAMP, STAND, TRAY } from '../../../src/scene/foldalatti/dimensions.ts';
import { UPRIGHT_SCREEN, WIDE } from '../../../src/scene/foldalatti/layout.ts';
import { restack } from '../../../src/scene/foldalatti/tidying.ts';
import { aimCamera, fitLens } from '../../../src/scene/table/framing.ts';
import { poseAt } from '../../../src/scene/table/pose.ts';
import { sampled } from '../../sample.ts';
import { drawnBores, fillBlock, makeLiveStage } from './stage.ts';

const PUSHES = sampled(40, 200);
const FRAMES = [1 / 120, 1 / 60, 1 / 30, 1 / 12];
const HALF = BLOCK.width / 2;
const box = (least, most) => new Box3(new Vector3(...least), new Vector3(...most));
const WOOD = [
  box([-HALF, STAND.height, -HALF], [HALF, BLOCK_TOP, HALF]),
  box([STAND.inner, 0, STAND.back], [STAND.outer, STAND.height, STAND.front]),
  box([-STAND.outer, 0, STAND.back], [-STAND.inner, STAND.height, STAND.front]),
  box([-1, 0, TRAY.front], [1, TRAY.rim, TRAY.front + TRAY.wall]),
];

const HOME_CAMERAS = [WIDE, UPRIGHT_SCREEN].map(({ view }) => {
  const [camera, size] = [new PerspectiveCamera(), { width: 800, height: 800 }];
  aimCamera(camera, view, view.home, fitLens(view, size, { top: 0, right: 0, bottom: 0, left: 0 }), size);
  return camera;
});

function isInSight(point) {
  return HOME_CAMERAS.every(({ position }) => {
    const ray = new Ray(point, position.clone().sub(point).normalize());
    return !WOOD.some((wood) => ray.intersectsBox(wood));
  });
}

/** A middle that comes this close to a wall or the floor has sunk into it. */
const SUNK = PEG.radius * 0.6;

function isOverTheTray({ x, y, z }) {
  return Math.abs(x) < TRAY.halfWidth - SUNK && z < TRAY.front - SUNK && z > RAMP.back && y > floorAt(z) + SUNK;
}

/** Settles the stage, and fails if a dropped peg leaves the tray in any frame, or if anything is amiss afterwards. */
function settleInTheTray(stage) {
  const { loose } = stage.performer;
  const escaped = [];
  const places = () => loose.lying.map(({ pose }) => pose.position.clone());
  const seconds = stage.settle(() => escaped.push(...places().filter((place) => !isOverTheTray(place))));
  expect(escaped).toEqual([]);
  expect(drawnBores(stage.performer, 0)).toEqual({ bores: stage.view().bores, strays: 0 });
  expect(stage.world.bodies).toBe(loose.all.length);
  expect(loose.astray()).toHaveLength(loose.lying.length);
  return { seconds, places: places() };
}

test(`in ${PUSHES} pushes every fallen peg comes to rest on the floor of the tray, in sight of both home cameras`, async () => {
  const stage = await makeLiveStage(freePlay);
  fillBlock(stage);
  for (let push = 0; push < PUSHES; push++) {
    const hole = stage.pick(HOLES);
    const oldest = stage.view().bores[hole][2];
    restack(stage.performer.loose);
    stage.frame = stage.pick(FRAMES);
    stage.play(`${stage.pickColour()}:${hole}`);
    const { seconds, places } = settleInTheTray(stage);
    expect(stage.performer.loose.lying.map(({ colour }) => colour)).toEqual([oldest]);
    expect(places.filter((place) => !isInSight(place) || place.y > floorAt(place.z) + PEG.length * 0.65)).toEqual([]);
    expect(seconds).toBeLessThan(3);
  }
});

test('in a game, a peg from any bore is seen to roll out before it goes to its pile', async () => {
  const stage = await makeLiveStage(foldalatti, { options: { mode: 'knockout', pegs: 30 } });
  const { loose } = stage.performer;
  for (const hole of [...HOLES, ...HOLES, ...HOLES]) {
    stage.play(hole, 'snap');
  }
  for (const hole of HOLES) {
    const seen = [];
    stage.play(hole);
    stage.settle(() => seen.push(...loose.lying.map(({ pose }) => pose.position.clone()).filter(isInSight)));
    expect(seen.length * stage.frame, hole).toBeGreaterThan(0.3);
    expect(seen.at(-1).z - seen[0].z, hole).toBeGreaterThan(PEG.radius);
    expect(seen.at(-1).z, hole).toBeGreaterThan(HALF - PEG.radius);
  }
});

test('the rod through all nine bores leaves a heap in the tray, in which no peg lies inside another', async () => {
  const stage = await makeLiveStage(freePlay, { seed: 2 });
  for (let heap = 0; heap < 4; heap++) {
    fillBlock(stage);
    restack(stage.performer.loose);
    stage.frame = FRAMES[heap];
    const { places } = HOLES.map((hole) => {
      stage.play(`rod:${hole}`);
      return settleInTheTray(stage);
    }).at(-1);
    const gaps = places.flatMap((one, index) => places.slice(index + 1).map((other) => one.distanceTo(other)));
    // The last may find no room under their bore, and go to their piles.
    expect(places.length).toBeGreaterThanOrEqual(24);
    expect(Math.min(...gaps)).toBeGreaterThan(PEG.radius * 1.8);
  }
});

test('a knock is as loud as the fall was hard, and a peg at rest is silent', async () => {
  const stage = await makeLiveStage(freePlay);
  const { loose } = stage.performer;
  const loudestFrom = (height, x) => {
    const peg = Object.assign(
      loose.all.find(({ where }) => where.kind === 'piled'),
      { pose: poseAt(x, height, 1) },
    );
    stage.knocks = [];
    loose.toss(peg, new Vector3());
    stage.settle();
    return Math.max(...stage.knocks);
  };
  const [soft, hard] = [loudestFrom(0.14, -1), loudestFrom(0.7, 1)];
  expect(soft).toBeGreaterThan(0);
  expect(hard).toBeGreaterThan(soft * 1.5);
  stage.knocks = [];
  expect(stage.player.advance(1)).toBe(false);
  expect(stage.knocks).toEqual([]);
});

test('at 144 Hz a falling peg moves in every frame, though some frames get no step', async () => {
  const stage = await makeLiveStage(freePlay, { frame: 1 / 144 });
  const { loose } = stage.performer;
  const peg = Object.assign(loose.all[0], { pose: poseAt(1, 2, 1) });
  const heights = [];
  loose.toss(peg, new Vector3());
  stage.settle(() => heights.push(peg.pose.position.y));
  const falls = heights.slice(4, 36).map((height, frame) => heights[frame + 3] - height);
  expect(Math.min(...falls)).toBeGreaterThan(0);
  expect(falls.filter((fall, frame) => fall < falls[frame - 1] - 1e-4)).toEqual([]);
});
