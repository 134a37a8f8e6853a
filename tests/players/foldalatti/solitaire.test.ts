import { expect, test } from 'vitest';
import { pick, seeded } from '../../../scripts/ludo/playOut.ts';
import { after } from '../../../src/players/foldalatti/after.ts';
import { fewestMoves, solitaireHint } from '../../../src/players/foldalatti/solitaire.ts';
import { blockThinking } from '../../../src/players/foldalatti/thinking.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { HOLES } from '../../../src/rules/foldalatti/holes.ts';
import { blockRecord, stateAfter } from '../../rules/foldalatti/games.ts';
import { everyNth } from '../../sample.ts';

/** Holes that the goal treats alike are not told apart. */
function keyOf({ bores, options: { goal } }) {
  const holes = HOLES.map((hole, index) => `${{ same: '', mirror: index }[goal] ?? goal[index]}${bores[hole]}`);
  return holes.sort().join(' ');
}

function byBreadthFirstSearch(start) {
  let states = [start];
  const seen = new Set();
  for (let moves = 1; ; moves++) {
    if (states.some((state) => after(state, 'look').ending)) {
      return moves;
    }
    states = states
      .flatMap((state) => foldalatti.legal(state).map((move) => after(state, move)))
      .filter((state) => seen.size < seen.add(keyOf(state)).size);
  }
}

/** Random pushes, of which `redShare` are red as long as red lasts. */
function pushedAtRandom(options, count, random, redShare = 0.5) {
  const moves = [];
  let state = stateAfter(options);
  while (moves.length < count) {
    const colour = state.hand.black === 0 || (state.hand.red > 0 && random() < redShare) ? 'red' : 'black';
    moves.push(
      pick(
        foldalatti.legal(state).filter((move) => move.startsWith(colour)),
        random,
      ),
    );
    state = after(state, moves.at(-1));
  }
  return { state, record: blockRecord(options, moves.join(' ')) };
}

function followHints(start) {
  const states = [start];
  while (!states.at(-1).ending) {
    states.push(after(states.at(-1), solitaireHint(states.at(-1)).move));
  }
  return states;
}

test.each(['r........', '....b...r', 'b.......b'])(
  'par for the goal %s is what a breadth-first search finds',
  (goal) => {
    const random = seeded(1);
    for (let deal = 0; deal < 3; deal++) {
      const { state, record } = pushedAtRandom({ mode: 'solitaire', goal }, 12, random);
      const par = blockThinking.par(record);
      expect(par).toBe(followHints(state).length - 1);
      if (par <= 5) {
        expect(par).toBe(byBreadthFirstSearch(state));
      }
    }
  },
);

test.each(['same', 'mirror', 'rbrbrbrbr', 'bbbbbbbbb'])(
  'for the goal %s the hints count down to the end, which a breadth-first search cannot shorten, even with a pile dry',
  (goal) => {
    const random = seeded(2);
    for (const [count, redShare] of everyNth(4, [
      [12, 0.5],
      [12, 1],
      [40, 0.5],
      [40, 0.9],
      [40, 1],
    ])) {
      const { state } = pushedAtRandom({ mode: 'solitaire', goal, pegs: 18 }, count, random, redShare);
      const states = followHints(state).slice(0, -1);
      expect(states.map(fewestMoves)).toEqual(states.map((_, index) => states.length - index));
      expect(states.map((one) => solitaireHint(one).count ?? 0)).toEqual(states.map((one) => fewestMoves(one) - 1));
      const pushed = foldalatti.legal(state).map((move) => after(state, move));
      expect(Math.min(...pushed.map((next) => (next.ending ? 0 : fewestMoves(next))))).toBe(states.length - 1);
      const late = states.slice(-4);
      expect(byBreadthFirstSearch(late[0])).toBe(late.length);
    }
  },
);

test('par belongs to the set-up: there is none before it, and later moves do not change it', () => {
  const { record } = pushedAtRandom({ mode: 'solitaire' }, 20, seeded(3));
  const parAfter = (count) => blockThinking.par({ ...record, moves: record.moves.slice(0, count) });
  expect([parAfter(11), parAfter(20)]).toEqual([null, parAfter(12)]);
});

test.each(['same', 'mirror', 'r........'])('hints lead from an empty block to the goal %s', (goal) => {
  expect(followHints(stateAfter({ mode: 'solitaire', goal })).at(-1).ending.result).toBe('solved');
});
