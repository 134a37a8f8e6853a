import { seeded } from '../../scripts/ludo/playOut.ts';
import { blockAnalyst } from '../../src/players/foldalatti/analyst.ts';
import { blockThinking } from '../../src/players/foldalatti/thinking.ts';
import { atLevel, cutTo, playGame, playSolitaire, SOLVED_MODES } from '../players/foldalatti/games.ts';
import { percentile } from './percentile.ts';

const GAMES = 6;

/** Of a long game, only so many positions are asked about, evenly spread. */
const MOST_POSITIONS = 40;

const SOLVED = [...SOLVED_MODES, 'solitaire'].map((mode) => ({ mode }));
const UNSOLVED = [
  ...['knockout', 'patternBelow', 'patternBoth', 'encircle'].map((mode) => ({ mode })),
  { mode: 'capture', noRepeat: true },
];

/** Processor time, which leaves out the waits for a core. */
async function millisecondsFor(work) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function gameOf(options, seed) {
  return options.mode === 'solitaire'
    ? playSolitaire(options, 60, seeded(seed), 0.7)
    : playGame(options, atLevel(1 + (seed % 2)), atLevel(2 + (seed % 2)), seed);
}

function figuresOf(name, times) {
  return {
    [`${name}, median`]: Math.round(percentile(times, 0.5)),
    [`${name}, slowest`]: Math.round(percentile(times, 1)),
  };
}

async function rowFor(options) {
  const records = Array.from({ length: GAMES }, (_, seed) => gameOf(options, seed + 1).record);
  await blockThinking.prepare(cutTo(records[0], 0));
  const [verdicts, reviews] = [[], []];
  for (const record of records) {
    for (let index = 0; index < record.moves.length; index += Math.ceil(record.moves.length / MOST_POSITIONS)) {
      verdicts.push(await millisecondsFor(() => blockAnalyst.verdicts(cutTo(record, index), 'quick')));
    }
    reviews.push(await millisecondsFor(() => blockAnalyst.review({ ...record, view: 'memory' })));
  }
  return { ...figuresOf('verdicts', verdicts), ...figuresOf('review', reviews) };
}

export async function timeAnalysis(): Promise<void> {
  for (const [title, mixes] of [
    ['In the solved modes, all the verdicts of a position once its table is there (target 100)', SOLVED],
    ['Elsewhere, the first verdicts of a position (target 1,000)', UNSOLVED],
  ] as const) {
    const rows = {};
    for (const options of mixes) {
      rows[`${options.mode}${'noRepeat' in options ? ', noRepeat' : ''}`] = await rowFor(options);
    }
    console.log(`${title}, and the review of a game, in ms`);
    console.table(rows);
  }
}
