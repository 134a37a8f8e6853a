import { expect, test } from 'vitest';
import { seeded } from '../../../scripts/ludo/playOut.ts';
import { afterTurn } from '../../../src/players/foldalatti/after.ts';
import { outcomeOf } from '../../../src/players/foldalatti/score.ts';
import { Position, positionOf } from '../../../src/players/foldalatti/search/position.ts';
import { MOVE_NAMES, quickRulesFor } from '../../../src/players/foldalatti/search/quickRules.ts';
import { searchBest, searchEach } from '../../../src/players/foldalatti/search/search.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { stateAfter } from '../../rules/foldalatti/games.ts';
import { turnsLeftIn, worthOfMoves } from './exhaustive.ts';
import { atRandom, dawdling, OPTION_MIXES, playGame, turnsOf } from './games.ts';

function byQuickRules(state) {
  const rules = quickRulesFor(state.options);
  const position = positionOf(state);
  const played = MOVE_NAMES.flatMap((name, move) => {
    if (!(rules.movesIn(position) & (1 << move))) {
      return [];
    }
    const next = new Position();
    const lead = rules.play(position, move, next);
    return [[name, lead === null ? next : Math.sign(lead)]];
  });
  return JSON.stringify(played);
}

function byRealRules(state) {
  const played = foldalatti.legal(state).map((move) => {
    const next = afterTurn(state, move);
    const result = next.ending?.result;
    return [move, result ? ({ draw: 0, [state.mover]: 1 }[result] ?? -1) : positionOf(next)];
  });
  return JSON.stringify(played);
}

test.each(OPTION_MIXES)('the quick rules give the moves, positions and results of the real ones in %j', (options) => {
  const random = seeded(1);
  for (const seat of [atRandom, atRandom, atRandom, dawdling, dawdling].map((make) => make(random))) {
    for (const state of playGame(options, seat, seat).states.filter(
      ({ ending, phase }) => !ending && phase === 'turn',
    )) {
      expect(byQuickRules(state)).toBe(byRealRules(state));
    }
  }
});

test('the quick rules pass with an empty hand, and stop after two passes', () => {
  const state = { ...stateAfter({ mode: 'encircle' }, 'b2 a2'), hand: { red: 0, black: 0 } };
  for (const passed of [state, afterTurn(state, 'pass')]) {
    expect(byQuickRules(passed)).toBe(byRealRules(passed));
  }
});

test.each(OPTION_MIXES.filter(({ turning }) => !turning))(
  'the search finds what an exhaustive one does in %j',
  (options) => {
    const seat = dawdling(seeded(2));
    for (const { state } of [1, 2].flatMap(() => turnsOf(playGame(options, seat, seat)).slice(-4))) {
      const worths = worthOfMoves(state, 4);
      const best = Math.max(...worths.values());
      const { moves, score, proven } = searchBest(state, 30_000, null);
      if (best !== 0 || turnsLeftIn(state) <= 4) {
        expect([score, proven, ...moves.map((move) => worths.get(move))]).toEqual([
          best,
          true,
          ...moves.map(() => best),
        ]);
      }
    }
  },
);

test('a search that proves nothing says so, and repeats itself', () => {
  const state = stateAfter({ mode: 'patternBelow' }, 'b2');
  expect(searchBest(state, 5000, null).proven).toBe(false);
  expect(searchBest(state, 5000, null)).toEqual(searchBest(state, 5000, null));
});

test('in Encircle only a first push in a corner is seen to lose pegs', () => {
  const scores = searchEach(stateAfter({ mode: 'encircle' }), 8, 2_000_000);
  const losing = [...scores].filter(([, score]) => score < 0 && outcomeOf(score) === 'draw');
  expect(losing.map(([move]) => move)).toEqual(['a1', 'c1', 'a3', 'c3']);
});
