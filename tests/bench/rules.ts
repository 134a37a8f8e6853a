import { MODE_NAMES } from '../../src/rules/foldalatti/modes.ts';
import { GAMES } from '../../src/rules/games.ts';
import { PRESETS } from '../../src/rules/ludo/options.ts';
import { makeRecordFile, readRecordFile } from '../../src/rules/record/file.ts';
import { playThrough, replay } from '../../src/rules/record/replay.ts';
import { playRandomly, withoutLastPawn } from '../rules/randomMoves.ts';
import { percentile } from './percentile.ts';

const MOVES = 300_000;
const RUNS = 3;
const OPENINGS = 21;

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The works take turns, so that a machine whose speed drifts is as slow for each. */
function medianTimes(runs, works) {
  const rounds = Array.from({ length: runs }, () => works.map(milliseconds));
  return works.map((_, work) =>
    percentile(
      rounds.map((times) => times[work]),
      0.5,
    ),
  );
}

function movesASecond(game, options) {
  const [time] = medianTimes(RUNS, [() => playRandomly(game, options, MOVES)]);
  const rate = (1000 * MOVES) / time;
  return { 'moves a second': Math.round(rate / 1000) * 1000 };
}

/** Reads a file and plays it through. */
function opener(play, record) {
  const bytes = Buffer.from(makeRecordFile(record));
  return () => {
    const replayed = play(GAMES[record.game], readRecordFile(bytes).value);
    if (!replayed.ok) {
      throw new Error(JSON.stringify(replayed.error));
    }
  };
}

function openingTimes(record, allowed) {
  const moves = playRandomly(GAMES[record.game], record.options, 20_000, allowed);
  return Object.entries({ 'the last position': playThrough, 'every position': replay }).map(([keeping, play]) => {
    const openers = [2000, 20_000].map((count) => opener(play, { format: 1, ...record, moves: moves.slice(0, count) }));
    const [short, long] = medianTimes(OPENINGS, openers);
    const times = {
      '2,000 (ms)': +short.toFixed(1),
      '20,000 (ms)': +long.toFixed(1),
      ratio: +(long / short).toFixed(1),
    };
    return { game: record.game, keeping, ...times };
  });
}

/** Solitaire never ends without a look. */
const withoutLook = (legal) => legal.filter((move) => move !== 'look');

export async function run(): Promise<void> {
  console.log('Random play through legal and play (target: 300,000 moves a second)');
  console.table(
    Object.fromEntries([
      ...MODE_NAMES.map((mode) => [`foldalatti ${mode}`, movesASecond(GAMES.foldalatti, { mode })]),
      ...Object.entries(PRESETS).map(([name, rules]) => [`ludo ${name}`, movesASecond(GAMES.ludo, rules)]),
    ]),
  );
  console.log('Opening a record (target: 20,000 moves in under a second, and at most 12 times the time for 2,000)');
  console.table([
    ...openingTimes({ game: 'foldalatti', options: { mode: 'solitaire' } }, withoutLook),
    ...openingTimes({ game: 'ludo', options: {}, first: 'red' }, withoutLastPawn),
  ]);
}
