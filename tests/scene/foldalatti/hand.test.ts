import { Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { freePlay } from '../../../src/rules/foldalatti/freePlay.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { HOLES } from '../../../src/rules/foldalatti/holes.ts';
import { BLOCK, PEG, ROD } from '../../../src/scene/foldalatti/dimensions.ts';
import { viewOf } from '../../../src/scene/foldalatti/postureFraming.ts';
import { bearingToTray, showsTray } from '../../../src/scene/foldalatti/reveal.ts';
import { makeRig } from '../table/rig.ts';
import { seatPlayer } from './player.ts';
import { DESKTOP, makeLiveStage, PHONE } from './stage.ts';

const handleOf = ({ pose }) => new Vector3(0, ROD.length, 0).applyQuaternion(pose.rotation).add(pose.position);

async function setUp(game, moves, settings, view) {
  const stage = await makeLiveStage(game, settings);
  const player = seatPlayer(stage, game, view);
  const { loose, rod, block } = stage.performer;
  for (const move of moves) {
    stage.play(move, 'snap');
  }
  const pileOf = (colour) =>
    player.see(loose.pile('hand', colour).filter(({ where }) => where.kind === 'piled')[2].pose.position);
  const held = () => loose.all.find(({ where }) => where.kind === 'held');
  const seatRod = (hole) => {
    player.press(player.see(handleOf(rod)));
    player.moveTo(player.hole(hole));
    player.pause();
  };
  return { stage, player, loose, rod, block, pileOf, held, seatRod };
}

test('a held peg is under the pointer in every frame, trails as it moves, and lines up over a hole', async () => {
  const { player, block, pileOf, held } = await setUp(freePlay, []);
  const tilt = () => new Vector3(0, 1, 0).applyQuaternion(held().pose.rotation).x;
  const grip = () => new Vector3(0, PEG.length / 2, 0).applyQuaternion(held().pose.rotation).add(held().pose.position);
  const lags = [];
  player.press(pileOf('red'));
  player.moveTo(new Vector2(250, 470));
  player.pause();
  player.moveTo(new Vector2(1000, 480), 0.5, (at) =>
    lags.push(player.see(grip().setY(grip().y - PEG.length / 2)).distanceTo(at)),
  );
  expect(Math.max(...lags)).toBeLessThan(2);
  expect(tilt()).toBeGreaterThan(0.2);
  player.moveTo(player.hole('c3').addScalar(12));
  player.pause(1);
  const [mouth, peg] = [block.inBore('c3', 0).position, held().pose.position];
  expect(Math.hypot(peg.x - mouth.x, peg.z - mouth.z)).toBeLessThan(PEG.radius / 2);
  player.release();
  expect(player.played).toEqual(['red:c3']);
});

test('a peg flies as far as it is thrown, knocks a pile over, and in free play all stay where they land', async () => {
  const { stage, player, loose, pileOf, held } = await setUp(freePlay, []);
  const thrown = (from, to, seconds) => {
    player.press(pileOf('red'));
    player.moveTo(player.see(from));
    player.pause();
    player.moveTo(player.see(to), seconds);
    const peg = held();
    player.release();
    stage.settle();
    return peg.pose.position.distanceTo(to);
  };
  const [slow, fast] = [1, 0.08].map((seconds) =>
    thrown(new Vector3(-1.75, 0.32, 0.7), new Vector3(-1.75, 0.32, 0.2), seconds),
  );
  expect(fast).toBeGreaterThan(slow + 0.5);
  expect(loose.count('hand', 'black')).toBe(20);
  thrown(new Vector3(1.1, 0.32, 0.7), new Vector3(1.1, 0.32, 0.45), 0.1);
  expect(loose.count('hand', 'black')).toBeLessThan(20);
  expect(loose.count('hand', 'red')).toBe(17);
});

test('in a game only the mover’s pile lifts, a barred hole takes no peg, and a thrown one goes home', async () => {
  const { stage, player, loose, pileOf } = await setUp(foldalatti, ['b2'], { options: { mode: 'capture' } });
  const before = loose.standing();
  expect(player.press(pileOf('red'))).toBe(false);
  for (const place of [player.hole('b2'), new Vector2(300, 500)]) {
    expect(player.press(pileOf('black'))).toBe(true);
    player.moveTo(place);
    player.release();
    stage.settle();
    expect(loose.standing()).toEqual(before);
  }
  expect(player.played).toEqual([]);
});

test('the column follows the rod, the pegs drop one by one, and a cancelled plunge puts them back', async () => {
  const { stage, player, loose, block, seatRod } = await setUp(freePlay, ['red:b2', 'black:b2', 'red:b2']);
  const fallenAt = (depth) => {
    player.moveTo(player.hole('b2', depth));
    return loose.lying.map(({ colour }) => colour).join();
  };
  seatRod('b2');
  expect(fallenAt(0.1)).toBe('');
  expect(block.slide.b2).toBeCloseTo(0.5, 0.5);
  expect([fallenAt(0.25), fallenAt(0.45)]).toEqual(['red', 'red,black']);
  player.cancel();
  stage.settle();
  expect([player.played, loose.lying, block.bores.b2]).toEqual([[], [], ['red', 'black', 'red']]);
  seatRod('b2');
  expect(fallenAt(0.7)).toBe('red,black,red');
  expect(player.played).toEqual(['rod:b2']);
});

const CHANGES = {
  'a move comes': (stage) => stage.play('black:c3'),
  'a move is undone': (stage) => stage.cue('snap', []),
  'the block is opened': (stage) => stage.setControls({ posture: { is: 'cutaway' } }),
};

test.each(Object.keys(CHANGES))('a held peg or rod goes back, and plays nothing, when %s', async (change) => {
  for (const thing of ['peg', 'rod']) {
    const { stage, player, loose, rod, pileOf } = await setUp(freePlay, ['black:b2']);
    player.press(thing === 'peg' ? pileOf('red') : player.see(handleOf(rod)));
    player.moveTo(player.hole('b2'), 0.1);
    CHANGES[change](stage);
    stage.settle();
    player.moveTo(player.hole('b2'));
    player.release();
    stage.settle();
    expect([player.played, loose.count('hand', 'red'), rod.pose], thing).toEqual([[], 20, DESKTOP.layout.rod]);
  }
});

test('the rod stays in the hand through its own move, for the next bore', async () => {
  const { player, seatRod } = await setUp(freePlay, ['red:b2', 'red:c2']);
  seatRod('b2');
  player.moveTo(player.hole('b2', 0.7));
  player.pause(1);
  player.moveTo(player.hole('b2', -0.3));
  player.moveTo(player.hole('c2'));
  player.release();
  expect(player.played).toEqual(['rod:b2', 'rod:c2']);
});

test('on a tipped block a peg and the rod go to the hole whose lower mouth they are brought to', async () => {
  const view = viewOf(DESKTOP.layout, 'inHand', null);
  const { stage, player, loose, rod, block, pileOf, held } = await setUp(freePlay, ['red:a1', 'red:c3'], {}, view);
  stage.setControls({ posture: { is: 'inHand' } });
  stage.settle();
  const mouthOf = (hole) => player.hole(hole, BLOCK.height);

  player.press(pileOf('black'));
  player.moveTo(mouthOf('a1'));
  player.pause();
  const gap = held().pose.position.distanceTo(block.inBore('a1', BLOCK.height + PEG.length / 2).position);
  expect(gap, 'it hangs before the underside').toBeLessThan(0.07);
  player.release();
  stage.settle();
  expect([player.played, block.bores.a1]).toEqual([['black:a1'], ['black', 'red']]);

  // The stroke ends over another hole.
  player.press(player.see(handleOf(rod)));
  player.moveTo(mouthOf('a1'));
  player.pause();
  player.moveTo(mouthOf('a2'));
  player.release();
  stage.settle();
  expect([player.played, block.bores.a1, loose.lying.length]).toEqual([['black:a1', 'rod:a1'], [], 2]);
});

test('in a hidden game the rod moves no peg, however hard it is pushed', async () => {
  const { player, loose, block, seatRod } = await setUp(foldalatti, [...HOLES, ...HOLES, ...HOLES], {
    options: { mode: 'majority' },
    sight: 'memory',
  });
  const before = block.pegs();
  seatRod('b2');
  player.moveTo(player.hole('b2', 0.9), 0.5, () => expect([block.pegs(), loose.lying]).toEqual([before, []]));
  player.cancel();
  expect(block.pegs(), 'nor when it is put back').toEqual(before);
  expect(player.played).toEqual([]);
});

test.each([DESKTOP, PHONE])(
  'the carried rod stays in the picture over every hole, and pushes pegs about: $size.width px',
  async (screen) => {
    const { player, loose, rod, pileOf } = await setUp(freePlay, [], { screen });
    player.press(player.see(handleOf(rod)));
    for (const hole of HOLES) {
      player.moveTo(player.hole(hole));
      player.pause();
      const { x, y } = player.see(handleOf(rod));
      expect(Math.min(x, y, screen.size.width - x, screen.size.height - y)).toBeGreaterThan(0);
    }
    player.moveTo(pileOf('red'));
    player.pause();
    expect(loose.count('hand', 'red')).toBeLessThan(20);
  },
);

test.each([DESKTOP, PHONE])(
  'from any view the tray is brought into sight, and a view that has it is kept: $size.width px',
  ({ layout, size, insets }) => {
    const framing = { ...layout.view, lowest: -89 };
    const { rig, camera } = makeRig();
    const sees = () => {
      rig.advance(camera, size, insets, Number.POSITIVE_INFINITY);
      return showsTray(camera, size, insets);
    };
    rig.frame(framing);
    expect(sees()).toBe(true);
    expect(bearingToTray(rig.bearing, framing, size, insets).azimuth).toBeCloseTo(framing.home.azimuth);
    for (const [azimuth, zoom] of [
      [180, 1],
      [0, 2.2],
      [-150, 2],
    ]) {
      rig.moveTo('home');
      rig.orbit(azimuth, 0);
      rig.zoom(zoom);
      expect(sees()).toBe(false);
      rig.moveTo(bearingToTray(rig.bearing, framing, size, insets));
      expect(sees()).toBe(true);
    }
  },
);
