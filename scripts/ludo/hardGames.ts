// Games among Hards, for fitting the stated chances and for checking them.
import { choiceOf } from '../../src/players/ludo/choices.ts';
import type { Table } from '../../src/players/ludo/correction.ts';
import { chooseBest, type Random } from '../../src/players/ludo/levels.ts';
import { WEIGHTS } from '../../src/players/ludo/weights.ts';
import { SEATS, type Seat } from '../../src/rules/ludo/board.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { type LudoOptions, PRESETS } from '../../src/rules/ludo/options.ts';
import { RULE_TABLE } from '../../src/rules/ludo/ruleTable.ts';
import type { LudoState } from '../../src/rules/ludo/state.ts';
import { anyMix } from './mixes.ts';
import { pick, playOut, seeded } from './playOut.ts';

type Rules = keyof typeof PRESETS | 'mix';

export interface HardGame {
  readonly rules: Rules;
  /** Evenly spaced positions, from a random one of the first on. */
  readonly states: readonly LudoState[];
  readonly winners: readonly Seat[];
}

export const TABLES: readonly Table[] = RULE_TABLE.pawns.values.flatMap((pawns) =>
  RULE_TABLE.board.values.flatMap((board) =>
    ([2, 3, 4, 'teams'] as const).map((players) => ({ board, pawns, players })),
  ),
);

/** The fit and its check never meet the same games, nor those of the training. */
export const SEEDS = { fit: 7, check: 2024 } as const;

/** Neighbouring positions tell nearly the same. The step is odd, so that it meets rolls and choices alike. */
const STEP = 17;

/** Two players mostly sit opposite each other. */
const SEATINGS: Readonly<Record<Table['players'], readonly (readonly Seat[])[]>> = {
  2: [
    ['red', 'yellow'],
    ['green', 'blue'],
    ['red', 'green'],
  ],
  3: [SEATS.slice(0, 3)],
  4: [SEATS],
  teams: [SEATS],
};

/** The presets that are played at a table, and random house rules. */
function rulesAt({ board, pawns, players }: Table): Rules[] {
  if (board === 40) {
    return [pawns === 2 ? 'littleOnes' : 'family', 'mix'];
  }
  return players === 'teams' ? ['uckers', 'mix'] : ['basic', 'quick', 'mix'];
}

function drawOptions({ board, pawns, players }: Table, rules: Rules, random: Random): LudoOptions {
  const fixed = { pawns, players: pick(SEATINGS[players], random), teams: players === 'teams' };
  return rules === 'mix' ? anyMix(board, random, fixed) : { ...PRESETS[rules], ...fixed };
}

function playAmongHards(table: Table, rules: Rules, random: Random): HardGame {
  const options = drawOptions(table, rules, random);
  const { first, moves, result } = playOut(options, (state) => chooseBest(state, WEIGHTS[table.board]), random);
  const offset = Math.floor(random() * STEP);
  const states: LudoState[] = [];
  let state = ludo.start(options, first);
  for (const [index, move] of moves.entries()) {
    if (index % STEP === offset) {
      states.push(state);
    }
    state = choiceOf(state, move).after;
  }
  return { rules, states, winners: result };
}

/** Plays each of a table's rules in turn. */
export function* gamesAt(table: Table, count: number, seed: number): Generator<HardGame> {
  const random = seeded(seed);
  const all = rulesAt(table);
  for (let game = 0; game < count; game += 1) {
    yield playAmongHards(table, all[game % all.length] ?? 'mix', random);
  }
}
