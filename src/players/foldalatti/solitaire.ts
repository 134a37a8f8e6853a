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
import { MODES } from '../../rules/foldalatti/modes.ts';
import { type BlockOptions, setUpOf } from '../../rules/foldalatti/options.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import { wantedUnder } from '../../rules/foldalatti/verdicts.ts';
import type { Hint } from '../thinking.ts';
import { after } from './after.ts';

export function isSolo({ options }: BlockState): boolean {
  return MODES[options.mode].solo === true;
}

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

/** What is known of the pushes that a position still needs. */
interface Bounds {
  least: number;
  most: number;
}

/**
 * Iterative deepening through the real rules. The first bound misses only a hand that runs dry on the way, so the
 * search seldom turns back. It keeps what it finds, as one game's positions lead to much the same places.
 */
class Solver {
  private readonly options: BlockOptions;
  private readonly groups: readonly Hole[][];
  private readonly needs = new Map<string, Needs>();
  private readonly bounds = new Map<string, Bounds>();

  constructor(options: BlockOptions) {
    this.options = options;
    this.groups = groupsFor(options.goal);
  }

  fewestPushes(state: BlockState): number {
    let pushes = this.boundsOf(state).least;
    while (!this.suffice(state, pushes)) {
      pushes += 1;
    }
    return pushes;
  }

  /** The first push that starts a way of so many. */
  firstPush(state: BlockState, pushes: number): string | undefined {
    return legalMoves(state).find((move) => move !== 'look' && this.suffice(after(state, move), pushes - 1));
  }

  private suffice(state: BlockState, pushes: number): boolean {
    const bounds = this.boundsOf(state);
    if (pushes >= bounds.least && pushes < bounds.most) {
      if (pushes === 0 || this.firstPush(state, pushes)) {
        bounds.most = pushes;
      } else {
        bounds.least = pushes + 1;
      }
    }
    return pushes >= bounds.most;
  }

  private boundsOf(state: BlockState): Bounds {
    const { goal, pegs } = this.options;
    const setUpLeft = Math.max(0, setUpOf(this.options) - state.turns);
    // Groups with the same goal and the same pegs are interchangeable, and share a name.
    const named = this.groups.map((group) => ({
      group,
      name: group.map((hole) => `${wantedUnder(goal, hole, () => undefined)}:${state.bores[hole]}`).join(' '),
    }));
    const key = [...named.map(({ name }) => name).sort(), setUpLeft].join('/');
    const known = this.bounds.get(key);
    if (known) {
      return known;
    }
    const needs = named.map(({ group, name }) => {
      const found = this.needs.get(name) ?? needsOf(waysToGoal(state, group));
      this.needs.set(name, found);
      return found;
    });
    const least = Math.max(setUpLeft, ...COLOURS.map((colour) => fewestWithin(needs, colour, pegs)));
    const bounds = { least, most: Infinity };
    this.bounds.set(key, bounds);
    return bounds;
  }
}

const solvers = new WeakMap<BlockOptions, Solver>();

function solverFor({ options }: BlockState): Solver {
  const solver = solvers.get(options) ?? new Solver(options);
  solvers.set(options, solver);
  return solver;
}

/** The fewest pushes and looks that solve the puzzle from here. */
export function fewestMoves(state: BlockState): number {
  return state.ending ? 0 : solverFor(state).fewestPushes(state) + 1;
}

export function solitaireHint(state: BlockState): Hint {
  const count = fewestMoves(state) - 1;
  const move = solverFor(state).firstPush(state, count) ?? 'look';
  if (state.turns < setUpOf(state.options)) {
    return { move, reason: 'setUp' };
  }
  return count === 0 ? { move, reason: 'lookSolves' } : { move, reason: 'solvesIn', count };
}
