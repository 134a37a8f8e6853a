import RAPIER from '@dimforge/rapier3d-compat';
import { beforeAll, expect, test } from 'vitest';
import { freePlay } from '../../../src/rules/foldalatti/freePlay.ts';
import { BLOCK_TOP, PEG } from '../../../src/scene/foldalatti/dimensions.ts';
import { FitTrial } from '../../../src/scene/foldalatti/fitTrial.ts';
import { FIT } from '../../../src/scene/foldalatti/friction.ts';
import { WIDE } from '../../../src/scene/foldalatti/layout.ts';
import { BlockPerformer } from '../../../src/scene/foldalatti/performer.ts';

beforeAll(() => RAPIER.init());

const FRAME = 1 / 60;
const FITS = Array.from({ length: 11 }, (_, step) => step / 10);

function tryFit(fit) {
  const view = freePlay.view(freePlay.start({}));
  const performer = new BlockPerformer(view, () => {});
  const posture = { is: 'oneBore', bore: { as: 'fitting', fit, press: null } };
  performer.setControls({ layout: WIDE, arena: [], rod: 'resting', aim: null, posture });
  performer.snap(view, []);
  const trial = new FitTrial(performer);
  trial.setEngine(RAPIER);
  trial.setFit(fit);
  /** How many frames it takes to come to rest. */
  function settle() {
    let frames = 0;
    while ([trial.advance(FRAME), performer.advance(FRAME)].includes(true) && frames < 600) {
      frames += 1;
    }
    return frames;
  }
  const depth = () => performer.block.fitted && BLOCK_TOP - performer.block.fitted.pose.position.y;
  return { trial, performer, settle, depth };
}

test.each(FITS)('at a fit of %f Rapier holds the peg exactly where the caption says that it does', (fit) => {
  const { performer, settle, depth } = tryFit(fit);
  expect(settle()).toBeLessThan(600);
  expect([depth(), performer.loose.lying.length]).toEqual(
    fit > FIT.holds ? [expect.closeTo(PEG.length / 2, 2), 0] : [null, 1],
  );
});

test('a peg that rubs takes longer to get through than a loose one', () => {
  const [loose, touching, rubbing] = [0, 0.5, 0.6].map((fit) => tryFit(fit).settle());
  expect(touching).toBeGreaterThan(loose);
  expect(rubbing).toBeGreaterThan(touching);
});

test.each([0.7, 1])('at %f it stays wherever it is shoved or dragged to, until it is loosened', (fit) => {
  const { trial, settle, depth } = tryFit(fit);
  settle();
  trial.press('red');
  settle();
  expect(depth()).toBeCloseTo(PEG.length * 1.25, 1);
  trial.dragTo(0.43);
  settle();
  trial.dragTo(null);
  settle();
  expect(depth()).toBeCloseTo(0.43, 2);
  trial.setFit(0.2);
  settle();
  expect(depth()).toBeNull();
  trial.setFit(fit);
  settle();
  expect(depth()).toBeCloseTo(PEG.length / 2, 1);
});
