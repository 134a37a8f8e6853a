import {
  BORE_DEPTH,
  type Bore,
  COLOURS,
  type Colour,
  shoved,
  topOf,
  undersideOf,
} from '../../rules/foldalatti/bores.ts';
import { HOLES, type Hole, mirrorOf } from '../../rules/foldalatti/holes.ts';
import { legalMoves } from '../../rules/foldalatti/legal.ts';
import { setUpOf } from '../../rules/foldalatti/options.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import { wantedUnder } from '../../rules/foldalatti/verdicts.ts';
import type { Hint } from '../thinking.ts';
import { after } from './after.ts';

/** What some holes hold after some pushes into them. */
interface Filling {
  readonly pushes: number;
  readonly bores: readonly Bore[];
}

/** Three pushes replace a whole bore, so more are never needed. */
function fillingsOf(bore: Bore, pushes: number = 0): Filling[] {
  const deeper = (colour: Colour): Filling[] => fillingsOf(shoved(bore, colour), pushes + 1);
  return [
    ...(bore.length > 0 ? [{ pushes, bores: [bore] }] : []),
    ...(pushes < BORE_DEPTH ? COLOURS.flatMap(deeper) : []),
  ];
}

/** The holes whose goals hang together: single holes, and mirror pairs. */
function groupsFor(goal: string): Hole[][] {
  const groups = HOLES.map((hole) => [...new Set(goal === 'mirror' ? [hole, mirrorOf(hole)] : [hole])]);
  return groups.filter((group) => group.join() === group.toSorted().join());
}

function waysToGoal({ bores, options }: BlockState, group: readonly Hole[]): Filling[] {
  const fillings = group.reduce<Filling[]>(
    (sofar, hole) =>
      fillingsOf(bores[hole]).flatMap((one) =>
        sofar.map((others) => ({ pushes: others.pushes + one.pushes, bores: [...others.bores, ...one.bores] })),
      ),
    [{ pushes: 0, bores: [] }],
  );
  return fillings.filter((filling) => {
    const boreAt = (hole: Hole): Bore => filling.bores[group.indexOf(hole)] ?? [];
    return group.every((hole) => {
      const wanted = wantedUnder(options.goal, hole, (above) => topOf(boreAt(above)));
      return wanted === undefined || wanted === undersideOf(boreAt(hole));
    });
  });
}

/** By the number of pushes spent, the fewest pegs of each colour that a group's goal leaves in its bores. */
type Needs = Readonly<Record<Colour, ReadonlyMap<number, number>>>;

function needsOf(ways: readonly Filling[]): Needs {
  const needs = { red: new Map<number, number>(), black: new Map<number, number>() };
  for (const { pushes, bores } of ways) {
    for (const colour of COLOURS) {
      const pegs = bores.flat().filter((peg) => peg === colour).length;
      needs[colour].set(pushes, Math.min(pegs, needs[colour].get(pushes) ?? pegs));
    }
  }
  return needs;
}

/** The fewest pushes that meet every group's goal with no more pegs of a colour than there are. */
function fewestWithin(groups: readonly Needs[], colour: Colour, supply: number): number {
  let pegsByPushes = [0];
  for (const needs of groups) {
    const next: number[] = [];
    pegsByPushes.forEach((pegs, pushes) => {
      for (const [morePushes, morePegs] of needs[colour]) {
        next[pushes + morePushes] = Math.min(next[pushes + morePushes] ?? Infinity, pegs + morePegs);
      }
    });
    pegsByPushes = next;
  }
  return pegsByPushes.findIndex((pegs) => pegs <= supply);
}

/**
 * A shortest way to solve the puzzle, its look included, by iterative deepening through the real rules. The bound
 * misses only a hand that runs dry on the way, so the search seldom turns back.
 */
function shortestWay(start: BlockState): string[] {
  const { goal, pegs } = start.options;
  const setUp = setUpOf(start.options);
  const groups = groupsFor(goal);
  const knownNeeds = new Map<string, Needs>();
  const failedWith = new Map<string, number>();

  // Groups with the same goal and the same pegs are interchangeable, and share a name.
  const nameOf = (state: BlockState, group: readonly Hole[]): string =>
    group.map((hole) => `${wantedUnder(goal, hole, () => undefined)}:${state.bores[hole]}`).join(' ');

  function leastPushes(state: BlockState): number {
    const needs = groups.map((group) => {
      const name = nameOf(state, group);
      const found = knownNeeds.get(name) ?? needsOf(waysToGoal(state, group));
      knownNeeds.set(name, found);
      return found;
    });
    return Math.max(setUp - state.turns, ...COLOURS.map((colour) => fewestWithin(needs, colour, pegs)));
  }

  function wayWithin(state: BlockState, pushes: number): string[] | null {
    const name = [...groups.map((group) => nameOf(state, group)).sort(), Math.min(state.turns, setUp)].join('/');
    if ((failedWith.get(name) ?? -1) >= pushes || leastPushes(state) > pushes) {
      return null;
    }
    if (pushes === 0) {
      return ['look'];
    }
    for (const move of legalMoves(state)) {
      const rest = move !== 'look' && wayWithin(after(state, move), pushes - 1);
      if (rest) {
        return [move, ...rest];
      }
    }
    failedWith.set(name, pushes);
    return null;
  }

  for (let pushes = leastPushes(start); ; pushes++) {
    const way = wayWithin(start, pushes);
    if (way) {
      return way;
    }
  }
}

/** The fewest pushes and looks that solve the puzzle from here. */
export function fewestMoves(state: BlockState): number {
  return shortestWay(state).length;
}

export function solitaireHint(state: BlockState): Hint {
  const [move = 'look', ...rest] = shortestWay(state);
  if (state.turns < setUpOf(state.options)) {
    return { move, reason: 'setUp' };
  }
  return rest.length === 0 ? { move, reason: 'lookSolves' } : { move, reason: 'solvesIn', count: rest.length };
}
