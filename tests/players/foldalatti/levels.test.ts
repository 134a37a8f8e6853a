import { expect, test } from 'vitest';
import { seeded } from '../../../scripts/ludo/playOut.ts';
import { guessBores, Memory } from '../../../src/players/foldalatti/memory.ts';
import { playerFor } from '../../../src/players/foldalatti/player.ts';
import { blockThinking } from '../../../src/players/foldalatti/thinking.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { byHole, HOLES } from '../../../src/rules/foldalatti/holes.ts';
import { viewBlock } from '../../../src/rules/foldalatti/view.ts';
import { replay } from '../../../src/rules/record/replay.ts';
import { blockRecord, OPENING } from '../../rules/foldalatti/games.ts';
import { everyNth } from '../../sample.ts';
import { atLevel, cutTo, dawdling, OPTION_MIXES, playGame, TWO_PLAYER_MODES } from './games.ts';

const FEW_NODES = 1000;

// Two tables are slow to build, so their games are in perfect.test.ts.
test.each(OPTION_MIXES)('every level plays only legal moves in %j', (options) => {
  const top = ['capture', 'knockout'].includes(options.mode) && !options.noRepeat ? 3 : 4;
  const games = [playGame(options, atLevel(1), atLevel(top, FEW_NODES)), playGame(options, atLevel(3), atLevel(2))];
  for (const { record, states } of games) {
    expect(record.moves.filter((move, index) => !foldalatti.legal(states[index]).includes(move))).toEqual([]);
    expect(replay(foldalatti, record).value.state.ending).toEqual(states.at(-1).ending);
  }
});

test.each([1, 2, 3, 4])('at level %i a seed repeats a game, and another seed gives another', (level) => {
  const seat = atLevel(level, FEW_NODES);
  const movesWith = (seed) => playGame({ mode: 'capture', noRepeat: true }, seat, seat, seed).record.moves;
  expect(movesWith(1)).toEqual(movesWith(1));
  expect(movesWith(2)).not.toEqual(movesWith(1));
});

test('a level that is handed the record plays as if it had watched the game, so a reload changes nothing', () => {
  const { record } = playGame({ mode: 'majority', turning: true, turnLimit: 60 }, atLevel(2), atLevel(2), 3);
  expect(record.moves.map((_, index) => blockThinking.choose(cutTo(record, index), 2, 3))).toEqual(record.moves);
});

test.each([1, 2, 3])('level %i plays the same when every hidden peg is swapped for the other colour', (level) => {
  const swapped = (state) => {
    const isSeen = (depth) => depth === 0 || (depth === 2 && state.latest?.type === 'looked');
    const other = { red: 'black', black: 'red' };
    return {
      ...state,
      bores: byHole((hole) => state.bores[hole].map((peg, depth) => (isSeen(depth) ? peg : other[peg]))),
    };
  };
  const deceived = (colour, seed) => {
    const player = playerFor(level, colour, seed);
    return { watch: (state) => player.watch(swapped(state)), choose: (state) => player.choose(swapped(state)) };
  };
  for (const options of OPTION_MIXES.filter(({ pegs }) => pegs === 30)) {
    const honest = atLevel(level);
    expect(playGame(options, deceived, deceived).record).toEqual(playGame(options, honest, honest).record);
  }
});

function recalledAfter(states, span, seed) {
  const memory = new Memory(span, seed);
  for (const state of states) {
    memory.see(viewBlock(state, state.latest?.type === 'looked' ? 'look' : 'memory'));
  }
  return memory.recall();
}

/** Of 300 memories, the share that still holds the peg at this depth of a1. */
function shareRecalling(options, moves, depth) {
  const { states } = replay(foldalatti, blockRecord(options, moves)).value;
  const seeds = [...Array(300).keys()];
  return seeds.filter((seed) => recalledAfter(states, 7, seed).a1[depth] !== 'unknown').length / seeds.length;
}

const burying = (later, turn = '') => `${OPENING} a1 ${turn} ${`c3 ${turn} `.repeat(later)}`;

test('a buried peg fades with time, until it is gone', () => {
  const shares = [0, 4, 8, 14].map((later) => shareRecalling({ mode: 'majority' }, burying(later), 1));
  expect(shares).toEqual([...new Set(shares)].sort((one, other) => other - one));
  expect(shares[0]).toBeGreaterThan(0.85);
  expect(shares[3]).toBe(0);
});

test('a buried peg fades sooner when the block is turned', () => {
  const still = shareRecalling({ mode: 'majority' }, burying(4), 1);
  expect(shareRecalling({ mode: 'majority', turning: true }, burying(4, 'left'), 1)).toBeLessThan(still - 0.15);
});

test('a look brings the underside back to mind, but not the middle', () => {
  const looked = `${OPENING} a1 a1 ${'c3 '.repeat(16)} look`;
  expect([1, 2].map((depth) => shareRecalling({ mode: 'patternBelow' }, looked, depth))).toEqual([0, 1]);
});

test('what is recalled is true, and a guess fills the gaps with just the pegs that are missing', () => {
  const seat = dawdling(seeded(4));
  for (const [seed, options] of OPTION_MIXES.entries()) {
    const states = playGame(options, seat, seat).states.slice(0, -2);
    const { bores } = states.at(-1);
    const recalled = recalledAfter(states, 5, seed);
    const tally = (some) => {
      const pegs = Object.values(some).flat();
      return { red: pegs.filter((peg) => peg === 'red').length, black: pegs.filter((peg) => peg === 'black').length };
    };
    const guessed = guessBores(recalled, tally(bores), seed);
    const masked = (some) => HOLES.map((hole) => some[hole].filter((_, depth) => recalled[hole][depth] !== 'unknown'));
    expect([masked(recalled), masked(guessed), tally(guessed)]).toEqual([masked(bores), masked(bores), tally(bores)]);
  }
});

test.each([2, 3])('level %i beats the level below more often than it loses, in every mode', (level) => {
  const [upper, lower] = [atLevel(level), atLevel(level - 1)];
  for (const mode of everyNth(5, TWO_PLAYER_MODES)) {
    const results = [...Array(10).keys()].flatMap((seed) => [
      { red: 1, black: -1, draw: 0 }[playGame({ mode, turnLimit: 60 }, upper, lower, seed).result],
      { red: -1, black: 1, draw: 0 }[playGame({ mode, turnLimit: 60 }, lower, upper, seed).result],
    ]);
    expect(
      results.reduce((sum, result) => sum + result),
      mode,
    ).toBeGreaterThan(0);
  }
});
