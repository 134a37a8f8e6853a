import { seeded } from '../../scripts/ludo/playOut.ts';
import { atLevel, atRandom, playGame, TWO_PLAYER_MODES } from '../players/foldalatti/games.ts';
import { childLike } from './childPlayer.ts';

const GAMES = 200;
/** The top level's budget where it has no table, cut so that the bench ends in time. */
const NODES = 12_000;

const level = (number) => () => atLevel(number, NODES);

/** The first of each pair is scored. */
const PAIRINGS = {
  'child v 1': [childLike, level(1)],
  '1 v random': [level(1), atRandom],
  '2 v 1': [level(2), level(1)],
  '3 v 2': [level(3), level(2)],
  '4 v 3': [level(4), level(3)],
  '4 v random': [level(4), atRandom],
};

/** The games won, those of them won as second player, a game's mean turns, and the score, in which a draw is half. */
export function playMatch(options, pairing, games = GAMES) {
  const random = seeded(2024);
  const [ours, theirs] = pairing.map((make) => make(random));
  const wins = { red: 0, black: 0 };
  let draws = 0;
  let turns = 0;
  for (let seed = 0; seed < games; seed++) {
    const colour = seed % 2 === 0 ? 'red' : 'black';
    const { result, states } =
      colour === 'red' ? playGame(options, ours, theirs, seed) : playGame(options, theirs, ours, seed);
    wins[colour] += Number(result === colour);
    draws += Number(result === 'draw');
    turns += states.at(-1).turns;
  }
  const won = wins.red + wins.black;
  return { wins: won, winsAsSecond: wins.black, turns: turns / games, score: (100 * (won + draws / 2)) / games };
}

export async function run(): Promise<void> {
  const ladder = TWO_PLAYER_MODES.map((mode) => ({
    mode,
    matches: Object.entries(PAIRINGS).map(([name, pairing]) => ({ name, ...playMatch({ mode }, pairing) })),
  }));
  console.log(`Block computers: score in % over ${GAMES} games, starter swapped, level 4 searching ${NODES} nodes`);
  console.log('(targets: at least 43 against the level below, and 90 for level 4 against random play)');
  console.table(
    Object.fromEntries(
      ladder.map(({ mode, matches }) => [mode, Object.fromEntries(matches.map(({ name, score }) => [name, score]))]),
    ),
  );
  for (const { name, winsAsSecond } of ladder.find(({ mode }) => mode === 'capture').matches.slice(-2)) {
    console.log(`Capture, ${name}: Perfect won ${winsAsSecond} of ${GAMES / 2} as second player (target: all)`);
  }
}
