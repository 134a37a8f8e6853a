import { describe, expect, test } from 'vitest';
import { freePlay } from '../../../src/rules/foldalatti/freePlay.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { HOLES } from '../../../src/rules/foldalatti/holes.ts';
import { MODE_NAMES } from '../../../src/rules/foldalatti/modes.ts';
import { NO_HOLES } from '../../../src/rules/foldalatti/verdicts.ts';
import { PEG } from '../../../src/scene/foldalatti/dimensions.ts';
import { WIDE } from '../../../src/scene/foldalatti/layout.ts';
import { barredHoles, markOnDropped, marksOnBlock } from '../../../src/scene/foldalatti/marks.ts';
import { sampled } from '../../sample.ts';
import { drawnBores, fillBlock, makeLiveStage, makeStage } from './stage.ts';

/** Counts the pegs round the stand by where they are: hands at the back, red's things on the left. */
function drawnPiles({ loose }) {
  const piles = { hand: { red: 0, black: 0 }, captive: { red: 0, black: 0 }, out: { red: 0, black: 0 } };
  for (const { colour, pose } of loose.standing()) {
    const onOwnSide = pose.position.x < 0 === (colour === 'red');
    const lost = onOwnSide ? 'out' : 'captive';
    piles[onOwnSide && pose.position.z <= WIDE.hand.z + PEG.radius ? 'hand' : lost][colour] += 1;
  }
  return piles;
}

function expectDrawnToEqualView(stage) {
  const { bores, facing, hand, captive, out } = stage.view();
  expect(drawnBores(stage.performer, facing)).toEqual({ bores, strays: 0 });
  expect(drawnPiles(stage.performer)).toEqual({ hand, captive, out });
  expect(stage.performer.loose.astray()).toEqual([]);
  expect(stage.world?.bodies).toBe(stage.world ? stage.performer.loose.all.length : undefined);
  expect(stage.shown).toBe(stage.serial);
}

function secondsUntilShown(stage) {
  let shownAt = 0;
  stage.settle((seconds) => {
    shownAt = stage.shown < stage.serial ? seconds : shownAt;
  });
  return shownAt;
}

function fullGame(mode, settings = {}) {
  return filled(makeStage(foldalatti, { options: { mode }, ...settings }));
}

function filled(stage) {
  for (const hole of [...HOLES, ...HOLES, ...HOLES]) {
    stage.play(hole, 'snap');
  }
  return stage;
}

const coloursInTray = (stage) => stage.performer.loose.astray().map(({ colour }) => colour);

describe.each(MODE_NAMES)('%s', (mode) => {
  test.each([
    { sight: 'memory', physics: true, seed: 3 },
    { sight: 'open', physics: false, seed: 4 },
  ])('what is drawn equals the view whenever it settles: $sight, physics $physics', async (settings) => {
    const options = mode === 'solitaire' ? { mode } : { mode, turning: settings.physics, noRepeat: true };
    const stage = await (settings.physics ? makeLiveStage : makeStage)(foldalatti, {
      options,
      frame: 1 / 30,
      ...settings,
    });
    for (let moves = 0; moves < sampled(40, 110) && !stage.state.ending; moves++) {
      stage.play(stage.pick(foldalatti.legal(stage.state)));
      const interruption = stage.pick(['none', 'none', 'none', 'next move', 'snap', 'skip']);
      if (interruption !== 'none') {
        for (let frames = stage.pick([0, 5, 15, 30]); frames > 0; frames--) {
          stage.player.advance(stage.frame);
        }
      }
      if (interruption === 'snap') {
        stage.cue('snap', []);
      } else if (interruption === 'skip') {
        stage.player.skip();
      }
      if (interruption !== 'next move') {
        stage.settle();
        expectDrawnToEqualView(stage);
      }
    }
  });
});

test('a push that drops a peg is shown in about a second', async () => {
  const stage = filled(await makeLiveStage(foldalatti, { options: { mode: 'majority' } }));
  for (const hole of HOLES) {
    stage.play(hole);
    const seconds = secondsUntilShown(stage);
    expect(seconds).toBeGreaterThan(0.8);
    expect(seconds).toBeLessThan(1.35);
  }
});

test.each([1 / 144, 1 / 60, 1 / 15])(
  'Clear has every peg back in its pile within 3 s, at frames of %f s',
  async (frame) => {
    const stage = await makeLiveStage(freePlay, { frame });
    fillBlock(stage);
    stage.play('clear');
    expect(stage.settle()).toBeLessThanOrEqual(3);
    expectDrawnToEqualView(stage);
  },
);

test('Clear skips the empty holes, and the rod takes under a second for one', () => {
  const stage = makeStage(freePlay);
  const visited = new Set();
  const { block, rod } = stage.performer;
  const isIn = (hole) => block.inBore(hole, 0.3).position.distanceTo(rod.pose.position) < 0.2;
  stage.play('red:a1', 'snap');
  stage.play('red:c3', 'snap');
  stage.play('clear');
  stage.settle(() => visited.add(HOLES.find(isIn)));
  expect(visited).toEqual(new Set([undefined, 'a1', 'c3']));
  fillBlock(stage);
  stage.play('rod:a3');
  expect(secondsUntilShown(stage)).toBeLessThan(1);
});

test('thirty quick clicks are caught up with in three seconds', async () => {
  const stage = await makeLiveStage(freePlay);
  for (let click = 0; click < 30; click++) {
    stage.play(`${click % 2 ? 'red' : 'black'}:${stage.pick(['a1', 'b2'])}`);
    stage.player.advance(stage.frame);
  }
  expect(stage.settle()).toBeLessThan(3);
  expect(drawnBores(stage.performer, 0)).toEqual({ bores: stage.view().bores, strays: 0 });
  expect(stage.performer.loose.latestDropped.colour).toBe(stage.view().latestPush.fallen.colour);
  expect(stage.performer.loose.all).toHaveLength(40 - 6);
});

test.each(['acted', 'skipped'])('in free play a dropped peg lies in the tray until Clear: %s', (how) => {
  const stage = makeStage(freePlay);
  const play = (...moves) => {
    for (const move of moves) {
      stage.play(move);
      stage.player.skip(how === 'skipped' ? 1 : 0);
      stage.settle();
    }
  };
  play('red:b2', 'black:b2', 'black:b2', 'black:b2', 'red:a1', 'rod:c3');
  expect(coloursInTray(stage)).toEqual(['red']);
  play('rod:b2');
  expect(coloursInTray(stage)).toEqual(['red', 'black', 'black', 'black']);
  expect(drawnPiles(stage.performer).hand).toEqual({ red: 18, black: 17 });
  play('clear');
  expect(coloursInTray(stage)).toEqual([]);
  expect(drawnPiles(stage.performer).hand).toEqual({ red: 20, black: 20 });
});

test('a block in the hand is set down before a peg goes in', () => {
  const stage = makeStage(freePlay);
  stage.setControls({ posture: { is: 'inHand' } });
  stage.settle();
  stage.play('red:b2');
  stage.setControls({ posture: { is: 'standing' } });
  const lifts = [];
  stage.settle(() => stage.performer.inHand && lifts.push(stage.performer.block.lift));
  expect(new Set(lifts)).toEqual(new Set([0]));
});

test('after a look the underside keeps its colours until the block is down', () => {
  const stage = fullGame('majority', { sight: 'memory' });
  const { block } = stage.performer;
  stage.cue('act', [], foldalatti.view(stage.state, 'look'));
  stage.setControls({ posture: { is: 'inHand' } });
  stage.settle();
  stage.cue('act', []);
  stage.setControls({ posture: { is: 'standing' } });
  const seen = new Set();
  stage.settle(() => block.lift > 0 && seen.add(block.bores.a1[2]));
  expect(seen).toEqual(new Set(['red']));
  expect(block.bores.a1[2]).toBe('unknown');
});

test('a game that was acted out ends up drawn exactly as one that was loaded', () => {
  const [acted, loaded] = [fullGame('capture', { sight: 'memory' }), fullGame('capture', { sight: 'memory', seed: 9 })];
  const picture = ({ performer }) => [
    performer.block.pegs(),
    performer.loose.standing(),
    performer.rod.pose,
    marksOnBlock(performer, NO_HOLES),
    markOnDropped(performer),
  ];
  acted.play('a1');
  acted.settle();
  loaded.play('a1', 'snap');
  expect(markOnDropped(loaded.performer)).not.toEqual([]);
  expect(picture(acted)).toEqual(picture(loaded));
});

test('a quarter turn that is skipped leaves its arrow until the next move', () => {
  const stage = makeStage(foldalatti, { options: { mode: 'encircle', turning: true } });
  const arrows = ['b2', 'left', 'a1'].map((move) => {
    stage.play(move);
    stage.player.skip();
    return stage.performer.turning;
  });
  expect(arrows).toEqual([null, 'left', null]);
});

test('holes that are merely taken in the opening get no bar, and barred ones do', () => {
  const stage = makeStage(foldalatti, { options: { mode: 'capture', noRepeat: true } });
  const bars = HOLES.map((hole) => {
    stage.play(hole, 'snap');
    return barredHoles(stage.view());
  });
  expect(bars.slice(0, 8).flat()).toEqual([]);
  expect(bars[8]).toEqual(['b3', 'c3']);
});
