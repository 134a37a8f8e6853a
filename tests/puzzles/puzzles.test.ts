import { describe, expect, test } from 'vitest';
import { likenessOf, temptationOf } from '../../scripts/puzzles/measures.ts';
import { afterTurn } from '../../src/players/foldalatti/after.ts';
import { forcesWin, solve } from '../../src/players/foldalatti/forced.ts';
import { allPuzzles, puzzleOfDay, puzzlesOf } from '../../src/puzzles/collection.ts';
import { ideaOf } from '../../src/puzzles/idea.ts';
import { makePuzzleHash, parsePuzzleHash } from '../../src/puzzles/link.ts';
import { recordOf, stateOf } from '../../src/puzzles/puzzle.ts';
import { longestDefence, refute } from '../../src/puzzles/replies.ts';
import { makeFreeHash, parseFreeHash } from '../../src/rules/foldalatti/freeLink.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { MODE_NAMES } from '../../src/rules/foldalatti/modes.ts';
import { everyNth } from '../sample.ts';

/** The first moves that win within so many turns, by the public rules alone: it shares no code with the prover. */
function winners(start, within) {
  const seat = foldalatti.toMove(start);
  function wins(state, turns) {
    if (state.ending) {
      return [seat, 'solved'].includes(state.ending.result);
    }
    const cost = state.phase === 'turn' ? 1 : 0;
    const moves = foldalatti.legal(state);
    return foldalatti.toMove(state) === seat
      ? turns >= cost && moves.some((move) => wins(foldalatti.play(state, move).value.state, turns - cost))
      : moves.every((move) => wins(foldalatti.play(state, move).value.state, turns));
  }
  const moves = within > 0 ? foldalatti.legal(start) : [];
  return moves.filter((move) => wins(foldalatti.play(start, move).value.state, within - 1)).sort();
}

describe.each(MODE_NAMES)('the puzzles of %s', (mode) => {
  const puzzles = puzzlesOf(mode).map((puzzle) => ({ ...puzzle, state: stateOf(puzzle.record) }));

  test('are many, mostly longer than one turn, and all different', () => {
    expect(new Set(puzzles.map(({ state }) => likenessOf(state))).size).toBe(puzzles.length);
    expect(puzzles.length).toBeGreaterThanOrEqual(20);
    expect(puzzles.filter(({ within }) => within === 1).length).toBeLessThanOrEqual(4);
    expect(puzzles.filter(({ within }) => within >= 3).length).toBeGreaterThanOrEqual(4);
    expect(puzzles.filter(({ answers }) => answers.length > 2 && mode !== 'solitaire')).toEqual([]);
  });

  test('are ordered by length, and then by how tempting the wrong moves are', () => {
    const ranks = puzzles.map(({ state, within, answers }) => 100 * within + temptationOf(state, answers));
    expect(ranks).toEqual(ranks.toSorted((one, other) => one - other));
  });

  test('are won by their answers and no others, and no sooner', () => {
    for (const { state, within, answers } of everyNth(6, puzzles)) {
      expect([winners(state, within), winners(state, within - 1)]).toEqual([answers, []]);
    }
  });

  test('last their full length against the longest defence, and show each wrong move failing', () => {
    const { state, within, answers } = puzzles.find((puzzle) => puzzle.within === 3);
    let at = state;
    let turns = 0;
    while (!at.ending) {
      const isOwn = at.mover === 'red';
      at = afterTurn(at, isOwn ? solve(at).answers[0] : longestDefence(at, within - turns));
      turns += Number(isOwn);
    }
    expect([turns, at.ending.result]).toEqual([within, mode === 'solitaire' ? 'solved' : 'red']);
    for (const wrong of foldalatti.legal(state).filter((move) => !answers.includes(move))) {
      const { line } = refute(afterTurn(state, wrong), 'red', within - 1);
      const end = [wrong, ...line].reduce(afterTurn, state);
      expect(forcesWin(end, 'red', within - 1 - Math.floor(line.length / 2))).toBe(false);
    }
  });
});

test('a position is like itself turned, mirrored, rearranged or with its colours swapped', () => {
  const likeness = (mode, holes) => likenessOf(stateOf(recordOf(mode, { holes })));
  expect(likeness('encircle', 'r b - - - - - - -')).toBe(likeness('encircle', '- - - - - r - - b'));
  expect(likeness('encircle', 'r b - - - - - - -')).not.toBe(likeness('encircle', 'r - b - - - - - -'));
  expect(likeness('capture', 'rrb b b b b b b b b')).toBe(likeness('capture', 'r r r r bbr r r r r'));
});

test('the idea tells what the move does in its own mode', () => {
  const idea = (mode, move) => ideaOf(stateOf(recordOf(mode, { holes: 'brb br bbr b b b r r r' })), move);
  expect(['a1', 'b1', 'c1'].map((move) => idea('capture', move))).toEqual(['dropTheirs', 'dropNothing', 'dropOwn']);
  expect(['a1', 'b1', 'c1', 'b2', 'look'].map((move) => idea('majority', move))).toEqual([
    'swapUnder',
    'sinkOwn',
    'sinkTheirs',
    'keepUnder',
    'noPush',
  ]);
});

test('the puzzle of the day goes by the local date alone, and none comes again before all have come', () => {
  const days = allPuzzles().filter(({ within }) => within === 2 || within === 3).length;
  const ids = Array.from({ length: days }, (_, day) => puzzleOfDay(new Date(2030, 0, day)).id);
  expect(new Set(ids).size).toBe(days);
  expect(puzzleOfDay(new Date(2030, 2, 31, 0, 1))).toEqual(puzzleOfDay(new Date(2030, 2, 31, 23, 59)));
});

test('a puzzle’s link carries its question, whatever a messenger puts after it', async () => {
  const sent = { record: puzzlesOf('capture')[0].record, question: 'Hová tennéd, Zoé? <b>&ask=100%</b> 🙂.' };
  const hash = await makePuzzleHash(sent);
  for (const stuck of [').', ']', '_', '*', '-ben', ' and more']) {
    expect((await parsePuzzleHash(hash + stuck)).value, stuck).toEqual(sent);
  }
  expect((await parsePuzzleHash(hash.slice(0, 30))).ok).toBe(false);
});

test('free play’s link holds the nine bores, and one cut short is refused', () => {
  const { holes } = recordOf('encircle', { holes: 'rbb - r - br - - - bb' }).options.start;
  for (const stuck of ['.', ']', '_', '-ben', '%5D']) {
    expect(parseFreeHash(makeFreeHash(holes) + stuck).value, stuck).toEqual(holes);
  }
  expect(parseFreeHash(makeFreeHash(holes).slice(0, -2)).error).toEqual({ code: 'brokenLink' });
});
