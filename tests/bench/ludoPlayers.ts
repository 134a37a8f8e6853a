import { playOut, seeded } from '../../scripts/ludo/playOut.ts';
import { chooseAtRandom } from '../../src/players/ludo/levels.ts';
import { chooseAtLevel, ludoThinking } from '../../src/players/ludo/thinking.ts';
import { SEATS } from '../../src/rules/ludo/board.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { areOpponents } from '../../src/rules/ludo/landing.ts';
import { PRESETS } from '../../src/rules/ludo/options.ts';
import { replay } from '../../src/rules/record/replay.ts';
import { percentile } from './percentile.ts';

const LEVELS = { easy: 1, middle: 2, best: 3 };
/** Beside the presets: the short games that have none. */
const RULES = {
  ...PRESETS,
  'basic, 3 pawns': { ...PRESETS.basic, pawns: 3 },
  'basic, 2 pawns': { ...PRESETS.basic, pawns: 2 },
  'family, 3 pawns': { ...PRESETS.family, pawns: 3 },
};
const OPPOSITE = ['red', 'yellow'];

/** Red's side against the other seats: rules, red's player, theirs, games, and the seats unless all four play. */
const MATCHES = [
  ['basic', 'best', 'random', 4000],
  ['basic', 'middle', 'random', 1000],
  ['basic', 'easy', 'random', 1000],
  ['basic', 'middle', 'easy', 500],
  ['basic', 'best', 'middle', 1000],
  ['quick', 'best', 'middle', 1000],
  ['uckers', 'best', 'middle', 200],
  ['family', 'best', 'middle', 2000],
  ['family', 'middle', 'easy', 500],
  ['littleOnes', 'best', 'middle', 20_000],
  ['littleOnes', 'best', 'middle', 20_000, OPPOSITE],
  ['littleOnes', 'middle', 'easy', 20_000],
  ['family, 3 pawns', 'best', 'middle', 4000],
  ['basic, 3 pawns', 'best', 'middle', 4000],
  ['basic, 2 pawns', 'best', 'middle', 4000],
];

function chooser(player, random) {
  return player === 'random'
    ? (state) => chooseAtRandom(state, random)
    : (state) => chooseAtLevel(state, LEVELS[player], Math.floor(random() * 2 ** 31));
}

function playGames(options, player, others, count) {
  const random = seeded(2024);
  const [ours, theirs] = [chooser(player, random), chooser(others, random)];
  const choose = (state) => (areOpponents(options, 'red', state.mover) ? theirs : ours)(state);
  return Array.from({ length: count }, () => playOut(options, choose, random));
}

function match([preset, player, others, count, players = SEATS]) {
  const options = { ...RULES[preset], players };
  const share = playGames(options, player, others, count).filter(({ result }) => result.includes('red')).length / count;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / count);
  const won = `${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
  return {
    preset,
    player,
    against: others,
    games: count,
    won,
    'if equal': `${options.teams ? 50 : 100 / players.length}%`,
  };
}

function usualRolls(options) {
  const games = playGames(options, 'middle', 'middle', 100);
  return percentile(
    games.map(({ moves }) => moves.filter((move) => move.startsWith('roll')).length),
    0.5,
  );
}

function millisecondsOfHint(record) {
  const start = performance.now();
  ludoThinking.hint(record);
  return performance.now() - start;
}

/** Asks at every choice of five games, with the whole record each time, as the page does. */
function hintTimes(options) {
  const records = playGames(options, 'random', 'random', 5).flatMap(({ first, moves }) => {
    const whole = { format: 1, game: 'ludo', options, first, moves };
    const { states } = replay(ludo, whole).value;
    return states.flatMap((state, index) =>
      ludo.legal(state).length < 2 ? [] : [{ ...whole, moves: moves.slice(0, index) }],
    );
  });
  const rounds = [1, 2, 3].map(() => records.map(millisecondsOfHint));
  // The best of three tells a hard position from a moment in which the machine was busy.
  const bestTimes = records.map((_, index) => Math.min(...rounds.map((times) => times[index])));
  return {
    'hint, median (ms)': +percentile(bestTimes, 0.5).toFixed(2),
    '99th percentile': +percentile(bestTimes, 0.99).toFixed(2),
    slowest: +Math.max(...bestTimes).toFixed(2),
  };
}

export async function run(): Promise<void> {
  console.log(
    'Ludo computers (targets: best wins 68% against random players, 30% against middle in Family, and beats middle under each preset)',
  );
  console.table(MATCHES.map(match));
  console.log('Median rolls in a game of middle players, and the time for a hint (target: under 10 ms)');
  console.table(
    Object.entries(PRESETS).map(([preset, rules]) => ({
      preset,
      'rolls, two players': rules.teams ? '-' : usualRolls({ ...rules, players: OPPOSITE }),
      'rolls, four players': usualRolls({ ...rules, players: SEATS }),
      ...hintTimes({ ...rules, players: SEATS }),
    })),
  );
}
