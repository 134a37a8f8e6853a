import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { byHole, HOLES, holeAt, placeOf } from '../../../src/rules/foldalatti/holes.ts';
import { makeRecordFile, readRecordFile } from '../../../src/rules/record/file.ts';
import { makeLinkHash, parseLinkHash } from '../../../src/rules/record/link.ts';
import { replay } from '../../../src/rules/record/replay.ts';
import { sampled } from '../../sample.ts';
import { anyGame } from './games.ts';

const SEEDED = { seed: 9, numRuns: sampled(60, 200) };
const EVERY_MOVE = [
  ...['', 'red:', 'black:'].flatMap((colour) => HOLES.map((hole) => colour + hole)),
  ...['look', 'pass', 'left', 'right', 'rod', 'd4', 'roll', '', 'constructor'],
];

function inEveryPosition(check) {
  fc.assert(
    fc.property(anyGame, ({ states }) => states.forEach(check)),
    SEEDED,
  );
}

test('pegs are conserved', () => {
  inEveryPosition(({ bores, hand, lost, options }) => {
    const count = (colour) =>
      Object.values(bores)
        .flat()
        .filter((peg) => peg === colour).length +
      hand[colour] +
      lost[colour];
    expect([count('red'), count('black')]).toEqual([options.pegs, options.pegs]);
    expect(Math.min(hand.red, hand.black)).toBeGreaterThanOrEqual(0);
  });
});

test('a game has a legal move exactly while it is unfinished', () => {
  inEveryPosition((state) => expect(foldalatti.legal(state).length > 0).toBe(state.ending === null));
});

test('a move is accepted exactly when it is listed', () => {
  inEveryPosition((state) => {
    const accepted = EVERY_MOVE.filter((move) => foldalatti.play(state, move).ok);
    expect(accepted.sort()).toEqual(foldalatti.legal(state).sort());
  });
});

test('a game comes back the same from its link and its file', async () => {
  const property = fc.asyncProperty(anyGame, async ({ record, states }) => {
    const fromLink = await parseLinkHash(await makeLinkHash(record));
    const fromFile = readRecordFile(Buffer.from(makeRecordFile(record)));
    expect([fromLink.value, fromFile.value]).toEqual([record, record]);
    expect(replay(foldalatti, fromLink.value).value.states).toEqual(states);
  });
  await fc.assert(property, { ...SEEDED, numRuns: sampled(20, 60) });
});

test('memory games that differ only in buried pegs have equal views', () => {
  let compared = 0;
  const property = fc.property(anyGame, fc.infiniteStream(fc.constantFrom('red', 'black')), ({ states }, colours) => {
    for (const state of states.filter(({ ending }) => !ending)) {
      const bores = byHole((hole) => state.bores[hole].map((peg, depth) => (depth ? colours.next().value : peg)));
      compared += Number(JSON.stringify(bores) !== JSON.stringify(state.bores));
      expect(foldalatti.view({ ...state, bores }, 'memory')).toEqual(foldalatti.view(state, 'memory'));
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
  expect(compared).toBeGreaterThan(1000);
});

test('a memory view keeps the verdict of an earlier look to itself', () => {
  inEveryPosition((state) => {
    const { standing, lit } = foldalatti.view(state, 'memory');
    expect(state.ending || [standing.verdict, lit.under]).toEqual(state.ending || [null, []]);
  });
});

test('a turn to the right carries the far left hole to the far right, and each place has one hole', () => {
  expect([1, 2, 3].map((facing) => placeOf('a3', facing))).toEqual(['c3', 'c1', 'a1']);
  for (const facing of [0, 1, 2, 3]) {
    expect(HOLES.map((hole) => holeAt(placeOf(hole, facing), facing))).toEqual(HOLES);
  }
});
