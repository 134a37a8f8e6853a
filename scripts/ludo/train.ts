// Goes on learning the best level's weights for one board by TD(λ), and writes them back to src/players/ludo.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Rating, rateColours } from '../../src/players/ludo/evaluate.ts';
import { FIRST_RULE_FEATURE } from '../../src/players/ludo/features.ts';
import { chooseAtRandom, chooseBest, chooseMiddle } from '../../src/players/ludo/levels.ts';
import { BIASES, OUTPUTS, UNITS, WEIGHT_COUNT } from '../../src/players/ludo/network.ts';
import { WEIGHTS } from '../../src/players/ludo/weights.ts';
import { SEATS } from '../../src/rules/ludo/board.ts';
import { areOpponents } from '../../src/rules/ludo/landing.ts';
import { type HouseRules, type LudoOptions, PRESETS } from '../../src/rules/ludo/options.ts';
import { sensibleMoves } from '../../src/rules/ludo/sameResult.ts';
import { anyMix } from './mixes.ts';
import { type Chooser, pick, playOut, seeded } from './playOut.ts';

const { values: flags } = parseArgs({
  options: {
    board: { type: 'string', default: '52' },
    games: { type: 'string', default: '20000' },
    rate: { type: 'string', default: '0.001' },
    // Learns only how house rules change a position's worth, which leaves the basic game's play just as it is.
    'rules-only': { type: 'boolean', default: false },
    afresh: { type: 'boolean', default: false },
  },
});
const BOARD = flags.board === '40' ? 40 : 52;
const GAMES = Number(flags.games);
const REPORT_EVERY = 2000;
/** Kept low: the dice decide so much of a result that the next position teaches more than the end does. */
const LAMBDA = 0.2;
const FIRST_RATE = Number(flags.rate);
/** Adam's two rates of forgetting. */
const MOMENTUM = 0.9;
const STEADINESS = 0.999;

const random = seeded(1);
const weights = flags.afresh
  ? Float64Array.from({ length: WEIGHT_COUNT }, (_, index) => (random() - 0.5) * (index < OUTPUTS ? 0.2 : 1))
  : WEIGHTS[BOARD].slice();
const meanSlope = new Float64Array(WEIGHT_COUNT);
const meanSquare = new Float64Array(WEIGHT_COUNT);

const careless: Chooser = (state) => chooseAtRandom(state, random);
const learner: Chooser = (state) => chooseBest(state, weights);
/** Real opponents range from careless to the learner's equal. */
const OPPONENTS = [careless, careless, careless, careless, chooseMiddle, chooseMiddle, chooseMiddle, learner];
/** Each board's most played rules, and its other presets. */
const USUAL = { 52: PRESETS.basic, 40: PRESETS.family };
const OTHERS = { 52: [PRESETS.quick, PRESETS.uckers], 40: [PRESETS.family] };

function drawOptions(): LudoOptions {
  const lot = random();
  if (lot < 0.2 || flags['rules-only']) {
    return anyMix(BOARD, random);
  }
  return { players: SEATS, ...(lot < 0.28 ? pick<HouseRules>(OTHERS[BOARD], random) : USUAL[BOARD]) };
}

/** Adds the slope of the cross-entropy, by one colour's score, to `slopes`. */
function backPropagate({ features, units }: Rating, error: number, slopes: Float64Array): void {
  const add = (index: number, amount: number): void => {
    slopes[index] = (slopes[index] ?? 0) + amount;
  };
  const unitErrors = units.map((activation, unit) => {
    const unitError =
      error * (weights[OUTPUTS + unit] ?? 0) * (1 - activation * activation) * Math.sqrt(1 - activation * activation);
    add(OUTPUTS + unit, error * activation);
    add(BIASES + unit, unitError);
    return unitError;
  });
  features.forEach((feature, index) => {
    for (let unit = 0; feature !== 0 && unit < UNITS; unit += 1) {
      add(index * UNITS + unit, feature * (unitErrors[unit] ?? 0));
    }
  });
}

function slopesOf(positions: readonly Rating[][], won: boolean): Float64Array {
  const slopes = new Float64Array(WEIGHT_COUNT);
  let target = Number(won);
  for (const ratings of positions.toReversed()) {
    const chance = ratings.find(({ isOwnSide }) => isOwnSide)?.chance ?? 0;
    for (const rating of ratings) {
      const share = rating.isOwnSide ? 1 : -rating.chance / Math.max(1 - chance, 1e-9);
      backPropagate(rating, (target - chance) * share, slopes);
    }
    target = LAMBDA * target + (1 - LAMBDA) * chance;
  }
  return slopes;
}

function step(slopes: Float64Array, game: number): void {
  const rate = FIRST_RATE * (1 - game / GAMES) ** 2 * Math.sqrt(1 - STEADINESS ** game);
  slopes.forEach((slope, index) => {
    if (flags['rules-only'] && (index < FIRST_RULE_FEATURE * UNITS || index >= BIASES)) {
      return;
    }
    const mean = MOMENTUM * (meanSlope[index] ?? 0) + (1 - MOMENTUM) * slope;
    const square = STEADINESS * (meanSquare[index] ?? 0) + (1 - STEADINESS) * slope * slope;
    meanSlope[index] = mean;
    meanSquare[index] = square;
    weights[index] = (weights[index] ?? 0) + (rate * mean) / (Math.sqrt(square) + 1e-8);
  });
}

/** Plays one game and learns from it. */
function practise(game: number): boolean {
  const options = drawOptions();
  const thinker = pick(options.players, random);
  const opponent = pick(OPPONENTS, random);
  const positions: Rating[][] = [];
  const choose: Chooser = (state) => {
    if (areOpponents(options, thinker, state.mover)) {
      return opponent(state);
    }
    const choice = learner(state);
    // What follows a forced move with one die is never weighed in play, so it is not worth learning.
    const isWeighed = state.rolled.length > 1 || sensibleMoves(state).length > 1;
    if (isWeighed && choice.after.dice.length === 0 && !choice.after.result) {
      positions.push(rateColours(weights, choice.after, thinker));
    }
    return choice;
  };
  const won = playOut(options, choose, random).result.includes(thinker);
  step(slopesOf(positions, won), game);
  return won;
}

let wins = 0;
for (let game = 1; game <= GAMES; game += 1) {
  wins += Number(practise(game));
  if (game % REPORT_EVERY === 0) {
    console.log(`${game} games; won ${((100 * wins) / REPORT_EVERY).toFixed(1)}% of the latest`);
    wins = 0;
  }
}
const rounded = Array.from(weights, (weight) => Number(weight.toFixed(4)));
writeFileSync(new URL(`../../src/players/ludo/weights${BOARD}.json`, import.meta.url), `${JSON.stringify(rounded)}\n`);
