// Finds the puzzles that ship, and proves each through the real rules. The same seed gives the same file.
import { writeFileSync } from 'node:fs';
import { solve } from '../../src/players/foldalatti/forced.ts';
import { lastTurnOf, outcomeOf } from '../../src/players/foldalatti/score.ts';
import { searchEach } from '../../src/players/foldalatti/search/search.ts';
import type { Solution } from '../../src/players/thinking.ts';
import { type Layout, recordOf, stateOf } from '../../src/puzzles/puzzle.ts';
import { COLOURS } from '../../src/rules/foldalatti/bores.ts';
import { encircledHoles } from '../../src/rules/foldalatti/encircle.ts';
import { legalMoves } from '../../src/rules/foldalatti/legal.ts';
import { MODE_NAMES, MODES, type Mode } from '../../src/rules/foldalatti/modes.ts';
import type { BlockState } from '../../src/rules/foldalatti/state.ts';
import { seeded } from '../ludo/playOut.ts';
import { randomLayout } from './layouts.ts';
import { likenessOf, temptationOf } from './measures.ts';

const SEED = 1;
const FILE = new URL('../../src/puzzles/puzzles.json', import.meta.url);

const MOST_ANSWERS = 2;
const SIFTING_NODES = 40_000;

type Found = Layout & Solution;

/** How many puzzles are won in one, two, three and four turns. In two modes chance hardly ever gives four. */
function countsFor(mode: Mode): number[] {
  return mode === 'patternBoth' || mode === 'encircle' ? [2, 12, 10] : [2, 12, 8, 2];
}

/** There must be a choice to make, and no group that play would already have taken. */
function isNatural(state: BlockState): boolean {
  const isShutIn = COLOURS.some((colour) => encircledHoles(state.bores, colour).length > 0);
  return legalMoves(state).length > 1 && !(MODES[state.options.mode].encircles && isShutIn);
}

/** The computers' quick search sifts the positions, so that few need the slow proof. */
function seemsWonIn(state: BlockState, within: number): boolean {
  if (MODES[state.options.mode].solo) {
    return true;
  }
  const best = Math.max(...searchEach(state, 2 * within, SIFTING_NODES).values());
  return outcomeOf(best) === 'win' && Math.ceil(lastTurnOf(best) / 2) === within;
}

function findOfLength(mode: Mode, within: number, count: number, seen: Set<string>, random: () => number): Found[] {
  const found: (Found & { readonly temptation: number })[] = [];
  while (found.length < count) {
    const layout = randomLayout(mode, within, random);
    const state = stateOf(recordOf(mode, layout));
    const solution =
      state && isNatural(state) && !seen.has(likenessOf(state)) && seemsWonIn(state, within) && solve(state, within);
    if (solution && solution.within === within && (MODES[mode].solo || solution.answers.length <= MOST_ANSWERS)) {
      seen.add(likenessOf(state));
      found.push({ ...layout, ...solution, temptation: temptationOf(state, solution.answers) });
    }
  }
  return found.sort((one, other) => one.temptation - other.temptation).map(({ temptation: _, ...puzzle }) => puzzle);
}

function findFor(mode: Mode): Found[] {
  const random = seeded(SEED + MODE_NAMES.indexOf(mode));
  const seen = new Set<string>();
  const puzzles = countsFor(mode).flatMap((count, index) => findOfLength(mode, index + 1, count, seen, random));
  console.log(`${mode}: ${puzzles.length} puzzles`);
  return puzzles;
}

const lists = MODE_NAMES.map((mode) => {
  const lines = findFor(mode).map((puzzle) => `    ${JSON.stringify(puzzle)}`);
  return `  "${mode}": [\n${lines.join(',\n')}\n  ]`;
});
writeFileSync(FILE, `{\n${lists.join(',\n')}\n}\n`);
