import { Box3, PerspectiveCamera, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { freePlay } from '../../../src/rules/foldalatti/freePlay.ts';
import { HOLES } from '../../../src/rules/foldalatti/holes.ts';
import { BLOCK, BLOCK_TOP, floorAt, PEG, RAMP, STAND, TRAY } from '../../../src/scene/foldalatti/dimensions.ts';
import { UPRIGHT_SCREEN, WIDE } from '../../../src/scene/foldalatti/layout.ts';
import { aimCamera, fitLens } from '../../../src/scene/table/framing.ts';
import { drawnBores, fillBlock, makeStage } from './stage.ts';

const FRAMES = [1 / 120, 1 / 60, 1 / 30, 1 / 12];
const HALF = BLOCK.width / 2;
const box = (least, most) => new Box3(new Vector3(...least), new Vector3(...most));
const WOOD = [
  box([-HALF, STAND.height, -HALF], [HALF, BLOCK_TOP, HALF]),
  box([STAND.inner, 0, STAND.back], [STAND.outer, STAND.height, STAND.shoulder]),
  box([-STAND.outer, 0, STAND.back], [-STAND.inner, STAND.height, STAND.shoulder]),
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
  const places = () => loose.lying.map(({ falling }) => falling.pose.position.clone());
  const seconds = stage.settle(() => escaped.push(...places().filter((place) => !isOverTheTray(place))));
  expect(escaped).toEqual([]);
  expect(drawnBores(stage.performer, 0)).toEqual({ bores: stage.view().bores, strays: 0 });
  expect(stage.world.bodies).toBe(loose.lying.length);
  expect(loose.astray()).toHaveLength(loose.lying.length);
  return { seconds, places: places() };
}

test('in 1,000 pushes every fallen peg comes to rest on the floor of the tray, in sight of both home cameras', () => {
  const stage = makeStage(freePlay);
  fillBlock(stage);
  for (let push = 0; push < 1000; push++) {
    const hole = stage.pick(HOLES);
    const oldest = stage.view().bores[hole][2];
    stage.frame = stage.pick(FRAMES);
    stage.play(`${stage.pickColour()}:${hole}`);
    const { seconds, places } = settleInTheTray(stage);
    expect(stage.performer.loose.lying.map(({ colour }) => colour)).toEqual([oldest]);
    expect(places.filter((place) => !isInSight(place) || place.y > floorAt(place.z) + PEG.length * 0.65)).toEqual([]);
    expect(seconds).toBeLessThan(3);
  }
});

test('in 100 clears all 27 pegs tumble out, none jams under a bore, and none lies inside another', () => {
  const stage = makeStage(freePlay, { seed: 2 });
  for (let clear = 0; clear < 100; clear++) {
    fillBlock(stage);
    stage.frame = stage.pick(FRAMES);
    stage.play('clear');
    const { places } = settleInTheTray(stage);
    const gaps = places.flatMap((one, index) => places.slice(index + 1).map((other) => one.distanceTo(other)));
    expect(places).toHaveLength(27);
    expect(Math.max(...places.map(({ y }) => y))).toBeLessThan(STAND.height - PEG.length / 2);
    expect(Math.min(...gaps)).toBeGreaterThan(PEG.radius * 1.8);
  }
});

test('a falling peg is heard, and a resting one is not', () => {
  const stage = makeStage(freePlay);
  fillBlock(stage);
  stage.play('red:b1');
  let beforeTheFall = 0;
  stage.settle(() => {
    beforeTheFall = stage.shown < stage.serial ? stage.knocks + 1 : beforeTheFall;
  });
  const atRest = stage.knocks;
  stage.player.advance(1);
  expect(atRest).toBeGreaterThan(beforeTheFall);
  expect(stage.knocks).toBe(atRest);
});
