import { BORE_DEPTH, COLOURS, type Colour, EMPTY_BORES, undersideOf, withPeg } from '../rules/foldalatti/bores.ts';
import type { Hole } from '../rules/foldalatti/holes.ts';
import { makePush } from '../rules/foldalatti/legal.ts';

export interface Level {
  readonly bores: number;
  readonly pushes: number;
  /** Quarter turns of the block, spread among the pushes. */
  readonly turns: number;
}

export const LEVELS: readonly [Level, ...Level[]] = [
  { bores: 1, pushes: 3, turns: 0 },
  { bores: 1, pushes: 5, turns: 0 },
  { bores: 2, pushes: 7, turns: 0 },
  { bores: 3, pushes: 9, turns: 0 },
  { bores: 4, pushes: 12, turns: 0 },
  { bores: 6, pushes: 15, turns: 0 },
  { bores: 9, pushes: 20, turns: 0 },
  { bores: 3, pushes: 9, turns: 1 },
  { bores: 6, pushes: 15, turns: 2 },
  { bores: 9, pushes: 20, turns: 3 },
];

/** The near row first, where no other pegs are in the way. */
const BORES_IN_USE: readonly Hole[] = ['b1', 'a1', 'c1', 'b2', 'a2', 'c2', 'b3', 'a3', 'c3'];

export type DrillAnswer = Colour | 'nothing';

export interface Drill {
  /** Pushes, as in free play, and `left` or `right`. */
  readonly moves: readonly string[];
  /** What the next push into the hole drives out, or what the hole shows underneath. */
  readonly question: 'falls' | 'under';
  readonly hole: Hole;
  readonly answer: DrillAnswer;
}

/** Gives one of the items, by chance. */
export type Lot = <Item>(items: readonly Item[]) => Item;

function shuffled<Item>(items: readonly Item[], pick: Lot): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(pick([...left.keys()]), 1));
}

/** Every bore in use gets a peg, and one is sure to be filled. */
function holesFor({ bores, pushes }: Level, pick: Lot): Hole[] {
  const used = BORES_IN_USE.slice(0, bores);
  const sure = [...used, ...Array<Hole>(BORE_DEPTH - 1).fill(pick(used))];
  return shuffled([...sure, ...Array.from({ length: pushes - sure.length }, () => pick(used))], pick);
}

export function makeDrill(level: Level, pick: Lot): Drill {
  const holes = holesFor(level, pick);
  const moves: string[] = [];
  const between = Math.floor(level.pushes / (level.turns + 1));
  let bores = EMPTY_BORES;
  for (const [made, hole] of holes.entries()) {
    const colour = pick(COLOURS);
    if (made > 0 && made % between === 0 && made / between <= level.turns) {
      moves.push(pick(['left', 'right']));
    }
    moves.push(makePush(hole, colour));
    bores = withPeg(bores, hole, colour);
  }
  // A hole is asked about as often as it was used, and a full one twice as often: "nothing" is seldom right.
  const hole = pick([...holes, ...holes.filter((used) => undersideOf(bores[used]))]);
  return { moves, question: pick(['falls', 'under']), hole, answer: undersideOf(bores[hole]) ?? 'nothing' };
}
