import { COLOURS, type Colour } from '../../rules/foldalatti/bores.ts';
import { isHole } from '../../rules/foldalatti/holes.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import { luck, pick, seedFor } from './luck.ts';
import { guessBores, Memory } from './memory.ts';
import { bestOf, isForced, lastTurnOf, outcomeOf, type Score } from './score.ts';
import { searchEach } from './search/search.ts';

export interface Ability {
  /** For how many turns a buried peg is remembered, on average. */
  readonly span: number;
  /** How many turns it looks ahead. */
  readonly depth: number;
  /** How many ways of filling the gaps in its memory it weighs. */
  readonly guesses: number;
  /** The nodes for each guess. */
  readonly nodes: number;
  /** By how much it may misjudge a move; a peg is worth about 100. */
  readonly whim: number;
  /** The share of turns on which its mind wanders, and it pushes anywhere. */
  readonly lapses: number;
  /** After this many turns without a look, it takes one unless it expects to lose by it. */
  readonly patience: number;
}

/** Levels 1 to 3. */
export const ABILITIES: readonly Ability[] = [
  { span: 1.5, depth: 1, guesses: 1, nodes: 16, whim: 260, lapses: 0.5, patience: 14 },
  { span: 6, depth: 2, guesses: 2, nodes: 128, whim: 60, lapses: 0.1, patience: 30 },
  { span: 14, depth: 4, guesses: 4, nodes: 1500, whim: 0, lapses: 0, patience: 60 },
];

/** All of a position that lies open on the table. */
export type OpenFacts = Omit<BlockState, 'bores'>;

const WORTH_OF_A_WIN = 1500;

/** A turn's draws for luck. Those from 0 up are the whims, one for each move. */
const CHOICE = -1;
const LAPSE = -2;
const FIRST_GUESS = -3;

/** A win on a guessed block is not certain, so it is weighed against the other guesses; the sooner, the heavier. */
function worthOf(score: Score, turns: number): number {
  return isForced(score) ? Math.sign(score) * (WORTH_OF_A_WIN - 50 * (lastTurnOf(score) - turns)) : score;
}

/** A player that is shown only views and open facts, and plays as well as it can on what it believes. */
export class Forgetful {
  private readonly ability: Ability;
  private readonly seed: number;
  private readonly memory: Memory;
  private latestLook = 0;

  constructor(ability: Ability, colour: Colour, seed: number) {
    this.ability = ability;
    this.seed = seedFor(seed, COLOURS.indexOf(colour));
    this.memory = new Memory(ability.span, seedFor(this.seed, -1));
  }

  see(view: BlockView): void {
    this.memory.see(view);
    if (view.standing?.verdict) {
      this.latestLook = view.standing.turns;
    }
  }

  chooseTurn(facts: OpenFacts): string {
    const { whim, lapses, patience } = this.ability;
    const seed = seedFor(this.seed, facts.turns);
    const scorings = this.imagine(facts, seed);
    const totals = new Map<string, number>();
    for (const scores of scorings) {
      for (const [move, score] of scores) {
        totals.set(move, (totals.get(move) ?? 0) + worthOf(score, facts.turns) / scorings.length);
      }
    }
    const moves = [...totals.keys()];
    const pushes = moves.filter(isHole);
    if (pushes.length > 0 && luck(seed, LAPSE) < lapses) {
      return pick(pushes, seed, CHOICE);
    }
    const isCurious = totals.has('look') && facts.turns - this.latestLook >= patience;
    const outcomes = scorings.flatMap((scores) => [...scores.values()].map(outcomeOf));
    const isSafe = scorings.every((scores) => outcomeOf(scores.get('look') ?? 0) !== 'loss');
    if (isCurious && isSafe && !outcomes.includes('win')) {
      return 'look';
    }
    const appealOf = (move: string): number =>
      // A look that is not expected to win is no whim: it would only seem a waste of a turn.
      (totals.get(move) ?? 0) + (move === 'look' ? -1 : whim * luck(seed, moves.indexOf(move)));
    return pick(bestOf(moves, appealOf), seed, CHOICE);
  }

  /** The moves' scores on each of several blocks that fit its memory. */
  private imagine(facts: OpenFacts, seed: number): Map<string, Score>[] {
    const { depth, guesses, nodes } = this.ability;
    const { options, hand, lost } = facts;
    const recalled = this.memory.recall();
    const inBlock = { red: options.pegs - hand.red - lost.red, black: options.pegs - hand.black - lost.black };
    const isSure = Object.values(recalled).every((bore) => !bore.includes('unknown'));
    return Array.from({ length: isSure ? 1 : guesses }, (_, guess) =>
      searchEach({ ...facts, bores: guessBores(recalled, inBlock, seedFor(seed, FIRST_GUESS - guess)) }, depth, nodes),
    );
  }
}
