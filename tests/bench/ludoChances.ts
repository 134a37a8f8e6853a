import { gamesAt, SEEDS, TABLES } from '../../scripts/ludo/hardGames.ts';
import { chancesIn } from '../../src/players/ludo/chances.ts';
import { sidesOf } from '../../src/players/ludo/estimate.ts';
import { tenthsOf } from './tenths.ts';

const GAMES = 2000;
/** With fewer games behind a tenth, chance alone is often worth the whole target. */
const ENOUGH_GAMES = 400;
const TARGET = 0.05;

const points = (share) => +(100 * share).toFixed(1);
const nameOf = (tenth) => `${10 * tenth}-${10 * tenth + 10}%`;
const hasEnough = ({ games }) => games >= ENOUGH_GAMES;

function statedIn({ rules, states, winners }) {
  const cases = states.flatMap((state) => {
    const chances = chancesIn(state);
    return sidesOf(state.options).map(([seat]) => ({ chance: chances[seat], won: winners.includes(seat) }));
  });
  return { rules, cases };
}

function rowOf(row) {
  const { tenth, games, cases, stated, happened, gap, margin } = row;
  const verdict = Math.abs(gap) <= TARGET ? 'met' : 'MISSED';
  return {
    tenth: nameOf(tenth),
    games,
    cases,
    stated: points(stated),
    happened: points(happened),
    gap: points(gap),
    '±': points(margin),
    target: hasEnough(row) ? verdict : 'too few games',
  };
}

function widestGap(games) {
  const judged = tenthsOf(games.map(({ cases }) => cases)).filter(hasEnough);
  const [widest] = judged.toSorted((one, other) => Math.abs(other.gap) - Math.abs(one.gap));
  return {
    games: games.length,
    'tenths judged': judged.length,
    'fewest games in one': Math.min(...judged.map((row) => row.games)),
    'widest gap': `${points(widest.gap)} ± ${points(widest.margin)}`,
    in: nameOf(widest.tenth),
  };
}

export async function run(): Promise<void> {
  console.log(
    `Ludo's stated chances against what happened among Hards (target: within ${points(TARGET)} points in each tenth`,
    `that has cases from ${ENOUGH_GAMES} games). The margins are 95% intervals over games.`,
  );
  const [whole, byRules] = [[], []];
  for (const table of TABLES) {
    const games = Array.from(gamesAt(table, GAMES, SEEDS.check), statedIn);
    console.log(`${table.board} squares, ${table.pawns} pawns, players: ${table.players}`);
    console.table(tenthsOf(games.map(({ cases }) => cases)).map(rowOf));
    whole.push({ ...table, ...widestGap(games) });
    for (const rules of new Set(games.map((game) => game.rules))) {
      byRules.push({ ...table, rules, ...widestGap(games.filter((game) => game.rules === rules)) });
    }
  }
  console.log('The widest gap for each board, number of pawns and number of players');
  console.table(whole);
  console.log('The same games by their rules, with fewer behind each figure');
  console.table(byRules);
}
