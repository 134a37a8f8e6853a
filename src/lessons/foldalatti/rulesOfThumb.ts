import { BORE_DEPTH, type Bores, holesUnderneath, opponentOf, topOf, withPeg } from '../../rules/foldalatti/bores.ts';
import { encircledHoles } from '../../rules/foldalatti/encircle.ts';
import { type Hole, isHole, NEIGHBOURS } from '../../rules/foldalatti/holes.ts';
import { legalMoves } from '../../rules/foldalatti/legal.ts';
import type { Mode } from '../../rules/foldalatti/modes.ts';
import { playBlock } from '../../rules/foldalatti/play.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';

/** How much a rule likes a move. None looks further than the move itself. */
type Liking = (state: BlockState, move: string) => number;

/** A rule about where to push, which likes any push better than a look. */
function ofPush(liking: (state: BlockState, hole: Hole) => number | boolean): Liking {
  return (state, move) => (isHole(move) ? Number(liking(state, move)) : Number.NEGATIVE_INFINITY);
}

function pushed({ bores, mover }: BlockState, hole: Hole): Bores {
  return withPeg(bores, hole, mover);
}

function lookWins(state: BlockState): boolean {
  const played = playBlock(state, 'look');
  return played.ok && played.value.state.ending?.result === state.mover;
}

const LIKINGS = {
  cover: ofPush(({ bores, mover }, hole) => topOf(bores[hole]) === opponentOf(mover)),
  noThird: ofPush(({ bores }, hole) => bores[hole].length !== BORE_DEPTH - 1),
  pair: ofPush(({ bores, mover }, hole) => [0, 1].every((depth) => bores[hole][depth] === opponentOf(mover))),
  look: (state, move) => (move === 'look' ? (lookWins(state) ? 1 : -1) : 0),
  gain: ofPush((state, hole) => {
    const bores = pushed(state, hole);
    return holesUnderneath(bores, state.mover).length - holesUnderneath(bores, opponentOf(state.mover)).length;
  }),
  stack: ofPush(({ bores, mover }, hole) => topOf(bores[hole]) === mover),
  hasRoom: ofPush(({ bores }, hole) => bores[hole].length < BORE_DEPTH),
  encircle: ofPush((state, hole) => encircledHoles(pushed(state, hole), opponentOf(state.mover)).length > 0),
  noCorner: ofPush((_, hole) => NEIGHBOURS[hole].length > 2),
} as const satisfies Record<string, Liking>;

export type RuleOfThumb = keyof typeof LIKINGS;

/** Each mode's rules, the weightiest first. `npm run bench -- strategy` measures them. */
export const RULES_OF_THUMB = {
  capture: ['cover', 'noThird', 'pair'],
  majority: ['look', 'gain', 'stack', 'hasRoom'],
  patternBelow: ['look', 'gain', 'cover'],
  encircle: ['encircle', 'noCorner', 'cover'],
} as const satisfies Partial<Record<Mode, readonly RuleOfThumb[]>>;

/** The moves that remain when each rule in turn keeps those that it likes best. */
export function movesLeftBy(rules: readonly RuleOfThumb[], state: BlockState): string[] {
  return rules.reduce((moves, rule) => {
    const likings = moves.map((move) => LIKINGS[rule](state, move));
    const best = Math.max(...likings);
    return moves.filter((_, index) => likings[index] === best);
  }, legalMoves(state));
}

/** Each legal move that the rules put aside, with the rule that does it. */
export function rulesAgainst(rules: readonly RuleOfThumb[], state: BlockState): Map<string, RuleOfThumb> {
  return new Map(
    rules.flatMap((rule, index) => {
      const kept = movesLeftBy(rules.slice(0, index + 1), state);
      const dropped = movesLeftBy(rules.slice(0, index), state).filter((move) => !kept.includes(move));
      return dropped.map((move) => [move, rule] as const);
    }),
  );
}
