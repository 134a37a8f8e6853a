import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Vector3 } from 'three';
import { byHole, HOLES, placeOf } from '../../../src/rules/foldalatti/holes.ts';
import { arenaFor } from '../../../src/scene/foldalatti/arena.ts';
import { axisOf, BLOCK_TOP, PEG } from '../../../src/scene/foldalatti/dimensions.ts';
import { UPRIGHT_SCREEN, WIDE } from '../../../src/scene/foldalatti/layout.ts';
import { BlockPerformer } from '../../../src/scene/foldalatti/performer.ts';
import { CuePlayer } from '../../../src/scene/table/cuePlayer.ts';
import { mountWorld } from './world.ts';

const LONGEST = 15;
const insets = { top: 64, right: 0, bottom: 130, left: 0 };
export const DESKTOP = { layout: WIDE, size: { width: 1280, height: 720 }, insets };
export const PHONE = { layout: UPRIGHT_SCREEN, size: { width: 390, height: 760 }, insets };

/** A game and its performer before the physics has come, as the page joins them. X-ray is on, so that every peg is drawn. */
export function makeStage(game, { options = {}, sight = 'open', seed = 1, frame = 1 / 60, screen = DESKTOP } = {}) {
  const { layout, size, insets } = screen;
  const arena = arenaFor(layout, size, insets);
  const random = xoroshiro128plus(seed);
  const checked = game.readOptions(options).value;
  const stage = {
    state: game.start(checked, game.seats(checked)[0]),
    serial: 0,
    shown: 0,
    knocks: [],
    frame,
    view: () => game.view(stage.state, sight),
    pick: (list) => list[uniformInt(random, 0, list.length - 1)],
    pickColour: () => stage.pick(['red', 'black'].filter((colour) => stage.view().hand[colour] > 0)),
    setControls: (wishes = {}) =>
      performer.setControls({ posture: { is: 'xray' }, layout, arena, rod: 'resting', aim: null, ...wishes }),
    cue: (kind, events, view = stage.view()) => player.take({ serial: ++stage.serial, kind, events, view }),
    play(move, kind = 'act') {
      const { state, events } = game.play(stage.state, move).value;
      stage.state = state;
      stage.cue(kind, events);
    },
    /** Steps until nothing moves, and says how many seconds that took. */
    settle(eachFrame = () => {}) {
      let seconds = 0;
      for (; player.advance(stage.frame); seconds += stage.frame) {
        eachFrame(seconds);
        if (seconds > LONGEST) {
          throw new Error('The table never came to rest.');
        }
      }
      return seconds;
    },
  };
  const knock = (strength) => void stage.knocks.push(strength);
  const performer = new BlockPerformer(stage.view(), knock);
  const player = new CuePlayer(performer, (serial) => {
    stage.shown = serial;
  });
  stage.setControls();
  stage.cue('snap', []);
  stage.settle();
  return Object.assign(stage, { performer, player, arena, screen, world: null });
}

/** The same, with the page's world of rigid bodies. */
export async function makeLiveStage(game, settings = {}) {
  const stage = makeStage(game, settings);
  const { loose, knock } = stage.performer;
  stage.world = await mountWorld({ arena: stage.arena, knock, seed: settings.seed ?? 1 });
  loose.setPhysics(stage.world);
  stage.settle();
  return stage;
}

/** The bores as an onlooker would read them, from nothing but where pegs are drawn. */
export function drawnBores({ block }, facing) {
  const pegs = block.pegs();
  const found = (hole, depth) => {
    const { x, z } = axisOf(placeOf(hole, facing));
    const place = new Vector3(x, BLOCK_TOP - (depth + 0.5) * PEG.length, z);
    return pegs.filter(({ pose }) => pose.position.distanceTo(place) < 1e-6).map(({ colour }) => colour);
  };
  const bores = byHole((hole) => [0, 1, 2].flatMap((depth) => found(hole, depth)));
  return { bores, strays: pegs.length - HOLES.flatMap((hole) => bores[hole]).length };
}

export function fillBlock(stage) {
  for (const hole of [...HOLES, ...HOLES, ...HOLES]) {
    stage.play(`${stage.pickColour()}:${hole}`, 'snap');
  }
}
