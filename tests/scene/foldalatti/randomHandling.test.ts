import { Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { freePlay } from '../../../src/rules/foldalatti/freePlay.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { HOLES } from '../../../src/rules/foldalatti/holes.ts';
import {
  BLOCK,
  BLOCK_TOP,
  floorAt,
  LEG,
  PEG,
  RAMP,
  ROD,
  STAND,
  TRAY,
} from '../../../src/scene/foldalatti/dimensions.ts';
import { sampled } from '../../sample.ts';
import { seatPlayer } from './player.ts';
import { DESKTOP, drawnBores, makeLiveStage, PHONE } from './stage.ts';

/** A middle that comes this close to wood has sunk into it. */
const SUNK = PEG.radius * 0.6;

function isInWood({ x, y, z }) {
  const inBlock = Math.max(Math.abs(x), Math.abs(z)) < BLOCK.width / 2 && y > STAND.height && y < BLOCK_TOP + SUNK;
  const inLeg = Math.hypot(Math.abs(x) - LEG.x, Math.abs(z) - LEG.z) < LEG.radius + SUNK && y < STAND.height;
  const byRim = z > RAMP.back && z < TRAY.front && y < floorAt(z) + TRAY.rim - TRAY.floor;
  const inRim = byRim && Math.abs(Math.abs(x) - TRAY.halfWidth - TRAY.wall / 2) < TRAY.wall / 2 + SUNK;
  const inRamp = Math.abs(x) < STAND.inner && z > RAMP.back && z < RAMP.front && y < floorAt(z) + SUNK;
  return y < SUNK || inBlock || inLeg || inRim || inRamp;
}

/** All that must hold of a table at rest. */
function faultsOf(stage, player) {
  const { loose, rod } = stage.performer;
  const { size, layout } = stage.screen;
  const view = stage.view();
  const places = loose.all.map(({ pose }) => pose.position);
  const lying = loose.lying.map(({ pose }) => pose.position);
  const isOnScreen = ({ x, y }) => x > -20 && y > 0 && x < size.width + 20 && y < size.height;
  const miscounted = ['hand', 'captive', 'out'].some((fate) =>
    ['red', 'black'].some((colour) => loose.pile(fate, colour).length !== view[fate][colour]),
  );
  const faults = {
    miscounted,
    wrongBores:
      JSON.stringify(drawnBores(stage.performer, view.facing)) !== JSON.stringify({ bores: view.bores, strays: 0 }),
    inTheAir: loose.all.some(({ where }) => !where.body?.resting || where.body.stuck),
    inWood: places.some(isInWood),
    inAnother: lying.some((one) => places.some((other) => one !== other && one.distanceTo(other) < PEG.radius * 1.6)),
    offScreen: !lying.map(player.see).every(isOnScreen),
    notHome: view.standing !== null && lying.length > 0,
    rodAstray: rod.pose !== layout.rod,
    bodiesLost: stage.world.bodies !== loose.all.length,
    unshown: stage.shown !== stage.serial,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

function actionsOf(stage, player, game) {
  const { loose, rod } = stage.performer;
  const { width, height } = stage.screen.size;
  const between = (least, most) => least + ((most - least) * stage.pick([...Array(101).keys()])) / 100;
  const anywhere = () => new Vector2(between(0, width), between(0, height));
  const aPeg = () =>
    player.see(stage.pick(stage.pick([loose.lying, loose.all].filter(({ length }) => length > 0))).pose.position);
  const theRod = () =>
    player.see(
      new Vector3(0, ROD.length * between(0.2, 1), 0).applyQuaternion(rod.pose.rotation).add(rod.pose.position),
    );
  const end = () => stage.pick([player.release, player.release, player.release, player.cancel])();
  const click = () => {
    const move = stage.pick(game.legal(stage.state).filter((legal) => legal !== 'clear' || between(0, 1) < 0.3));
    stage.play(move, stage.pick(['act', 'act', 'act', 'act', 'act', 'act', 'act', 'snap']));
  };
  const carry = (from, ...stops) => {
    const grabbed = player.press(from);
    for (const stop of grabbed ? stops : []) {
      stop();
    }
    end();
    return grabbed;
  };
  const to =
    (place, seconds = between(0.05, 0.2)) =>
    () =>
      player.moveTo(place(), seconds);
  return {
    toss: () => carry(aPeg(), to(anywhere)),
    stir: () => carry(stage.pick([aPeg, theRod])(), to(aPeg), to(aPeg), () => player.pause(0.1)),
    insert: () =>
      carry(
        aPeg(),
        to(() => player.hole(stage.pick(HOLES))),
      ),
    plunge: (hole = stage.pick(HOLES)) =>
      carry(
        theRod(),
        to(() => player.hole(hole)),
        player.pause,
        to(() => player.hole(hole, between(0, 0.9))),
        to(() => player.hole(hole, between(-0.4, 0.9))),
      ),
    interrupted: (hole = stage.pick(HOLES)) =>
      carry(
        stage.pick([aPeg, theRod])(),
        to(() => player.hole(hole)),
        player.pause,
        click,
        to(() => player.hole(hole, 0.5)),
        () => stage.player.skip(stage.pick([0, 1])),
      ),
    push: () => click() ?? true,
  };
}

const MIX = ['toss', 'toss', 'stir', 'insert', 'insert', 'insert', 'plunge', 'interrupted', 'push', 'push'];

test.each([
  ['free play on a desktop', sampled(80, 700), freePlay, { screen: DESKTOP, seed: 1 }],
  ['free play on a phone', sampled(80, 700), freePlay, { screen: PHONE, seed: 2 }],
  ['Capture on a phone', sampled(80, 300), foldalatti, { screen: PHONE, seed: 3, options: { mode: 'capture' } }],
  [
    'hidden Encircle on a desktop',
    sampled(80, 300),
    foldalatti,
    { screen: DESKTOP, seed: 4, options: { mode: 'encircle' }, sight: 'memory' },
  ],
])(
  '%s, %i random grabs, tosses, plunges and pushes: all is well within 5 s of each',
  async (_, count, game, settings) => {
    const stage = await makeLiveStage(game, settings);
    const player = seatPlayer(stage, game);
    const actions = actionsOf(stage, player, game);
    const start = stage.state;
    for (let done = 0; done < count; ) {
      const action = stage.pick(MIX);
      stage.frame = stage.pick([1 / 60, 1 / 30, 1 / 20, 1 / 20]);
      done += Number(actions[action]());
      const seconds = stage.settle();
      const faults = [...faultsOf(stage, player), ...(seconds > 5 ? ['slow'] : [])];
      expect(faults, `action ${done}, ${action}`).toEqual([]);
      if (stage.state.ending) {
        stage.state = start;
        stage.cue('snap', []);
      }
    }
    expect(player.played.length).toBeGreaterThan(count / 20);
  },
);
