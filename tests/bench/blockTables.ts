import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { seeded } from '../../scripts/ludo/playOut.ts';
import { isForced, lastTurnOf } from '../../src/players/foldalatti/score.ts';
import { assess, STRONGEST_NODES } from '../../src/players/foldalatti/strongest.ts';
import { dawdling, playGame, SOLVED_MODES, TWO_PLAYER_MODES, turnsOf } from '../players/foldalatti/games.ts';
import { OPENING, stateAfter } from '../rules/foldalatti/games.ts';

const POSITIONS = 40;
const CASES = [
  ...TWO_PLAYER_MODES.map((mode) => ({ mode })),
  { mode: 'capture', pegs: 18, turnLimit: 60 },
  { mode: 'capture', noRepeat: true },
];

function runScript(path, args, input = '') {
  const script = fileURLToPath(new URL(path, import.meta.url));
  return execFileSync(process.execPath, ['--import', 'tsx', script, ...args], { input, encoding: 'utf8' });
}

function bestPlay(mode) {
  const opened = stateAfter({ mode }, OPENING);
  const { score, proven } = assess(opened, STRONGEST_NODES);
  if (!isForced(score)) {
    return { winner: proven ? 'a draw' : 'not known' };
  }
  // Nine pushes have been made, so it is the second player's turn.
  return { winner: score > 0 ? 'second' : 'first', 'turns after the opening': lastTurnOf(score) - opened.turns };
}

/** The whole command, with its start and its table, on positions from all stages of games that drag on. */
function hintSeconds(options) {
  const seat = dawdling(seeded(2));
  const lines = Array.from({ length: POSITIONS }, (_, index) => {
    const turns = turnsOf(playGame(options, seat, seat));
    return JSON.stringify(turns[Math.floor((((7 * index) % POSITIONS) / POSITIONS) * turns.length)].record);
  });
  const start = performance.now();
  const answers = runScript('../../src/cli/main.ts', ['hint', '-'], lines.join('\n'));
  if (answers.match(/"outcome"/g).length !== POSITIONS) {
    throw new Error(`hint left positions unsolved in ${JSON.stringify(options)}.`);
  }
  return +((performance.now() - start) / 1000).toFixed(1);
}

function timesFor(options) {
  const isSolved = SOLVED_MODES.includes(options.mode) && !options.noRepeat;
  return {
    ...JSON.parse(runScript('blockProbe.ts', [JSON.stringify(options)])),
    [`${POSITIONS} hints (s)`]: isSolved ? hintSeconds(options) : '-',
  };
}

export async function run(): Promise<void> {
  console.log('Best play with the default options');
  console.table(Object.fromEntries([...SOLVED_MODES, 'knockout'].map((mode) => [mode, bestPlay(mode)])));
  console.log(`Block computers in a fresh process, by the clock, searching ${STRONGEST_NODES} nodes as the page does`);
  console.log(`(targets: a table in 5 s and 150 MB, a reply in 1 s, ${POSITIONS} hints in 10 s)`);
  const nameOf = ({ mode, ...more }) => [mode, ...Object.entries(more).flat()].join(' ');
  console.table(Object.fromEntries(CASES.map((options) => [nameOf(options), timesFor(options)])));
}
