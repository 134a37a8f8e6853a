import { expect, test } from 'vitest';
import { CuePlayer } from '../../../src/scene/table/cuePlayer.ts';
import { during } from '../../../src/scene/table/script.ts';

/** Each cue takes a second to act, and its view is its serial. */
function makePlayer() {
  const log = [];
  const performer = {
    snap: (view, skipped) => log.push(`snap to ${view} past [${skipped}]`),
    *act({ view }) {
      yield* during(1);
      log.push(`acted ${view}`);
    },
    advance: () => false,
  };
  const player = new CuePlayer(performer, (serial) => log.push(`shown ${serial}`));
  const take = (kind, ...serials) => {
    for (const serial of serials) {
      player.take({ serial, kind, events: [serial], view: serial });
    }
  };
  const settle = () => {
    let seconds = 0;
    while (player.advance(0.01)) {
      seconds += 0.01;
    }
    return seconds;
  };
  return { player, log, take, settle };
}

test('cues are acted in order, and hurried while others wait', () => {
  const { log, take, settle } = makePlayer();
  take('act', 1, 2, 3);
  expect(settle()).toBeLessThan(2);
  expect(log).toEqual(['acted 1', 'shown 1', 'acted 2', 'shown 2', 'acted 3', 'shown 3']);
});

test('a snap drops what is being acted and what waits', () => {
  const { player, log, take, settle } = makePlayer();
  take('act', 1, 2);
  player.advance(0.1);
  take('snap', 3);
  expect(settle()).toBe(0);
  expect(log).toEqual(['snap to 3 past []', 'shown 3']);
});

test('skipping hands over the events that were not acted', () => {
  const { player, log, take } = makePlayer();
  take('act', 1, 2);
  player.skip();
  expect(log).toEqual(['snap to 2 past [1,2]', 'shown 2']);
});
