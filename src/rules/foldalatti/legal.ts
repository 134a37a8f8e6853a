import { COLOURS, type Colour } from './bores.ts';
import { HOLES, type Hole, isHole } from './holes.ts';
import { MODES, type ModeRules } from './modes.ts';
import { openingOf, setUpOf } from './options.ts';
import type { BlockRule, BlockState } from './state.ts';

export interface PushMove {
  readonly hole: Hole;
  /** Named only where one player pushes both colours. */
  readonly colour: Colour | null;
}

export function makePush(hole: Hole, colour: Colour | null): string {
  return colour ? `${colour}:${hole}` : hole;
}

const PUSHES: ReadonlyMap<string, PushMove> = new Map(
  [null, ...COLOURS].flatMap((colour) => HOLES.map((hole) => [makePush(hole, colour), { hole, colour }] as const)),
);
const ALL_PUSHES = [...PUSHES].map(([move, push]) => ({ move, push }));
const COLOURED_PUSHES = ALL_PUSHES.filter(({ move }) => !isHole(move));
const PLAIN_PUSHES = ALL_PUSHES.filter(({ move }) => isHole(move));

export function parsePush(move: string): PushMove | undefined {
  return PUSHES.get(move);
}

export function isOpening(state: BlockState): boolean {
  return state.turns < openingOf(state.options);
}

/** The rule that keeps either colour out of a hole on this turn. */
export function barOn(state: BlockState, hole: Hole, rules: ModeRules = MODES[state.options.mode]): BlockRule | null {
  const { options, latest, latestPush } = state;
  if (state.turns < rules.opening && !options.start) {
    return state.bores[hole].length > 0 ? 'opening' : null;
  }
  if (rules.encircles && latest?.type === 'pushed' && latest.hole === hole) {
    return 'justUsed';
  }
  return options.noRepeat && (latestPush.red === hole || latestPush.black === hole) ? 'noRepeat' : null;
}

function pushBreaks(state: BlockState, { hole, colour }: PushMove, rules: ModeRules): BlockRule | null {
  return state.hand[colour ?? state.mover] === 0 ? 'emptyHand' : barOn(state, hole, rules);
}

function lookBreaks(state: BlockState): BlockRule | null {
  if (!MODES[state.options.mode].look) {
    return 'noLook';
  }
  if (state.turns < setUpOf(state.options)) {
    return 'setUp';
  }
  return isOpening(state) ? 'opening' : null;
}

export function legalMoves(state: BlockState): string[] {
  if (state.ending) {
    return [];
  }
  if (state.phase !== 'turn') {
    return state.phase === 'rod' ? ['rod'] : ['left', 'right'];
  }
  const rules = MODES[state.options.mode];
  const moves: string[] = [];
  for (const { move, push } of rules.solo ? COLOURED_PUSHES : PLAIN_PUSHES) {
    if (!pushBreaks(state, push, rules)) {
      moves.push(move);
    }
  }
  if (!lookBreaks(state)) {
    moves.push('look');
  }
  return moves.length > 0 ? moves : ['pass'];
}

const WORD_MOVES: readonly string[] = ['look', 'pass', 'left', 'right', 'rod'];

/** The rule that a move breaks, or null for a legal one. */
export function brokenRule(state: BlockState, move: string): BlockRule | null {
  const push = parsePush(move);
  const isTurning = move === 'left' || move === 'right';
  if (!push && !WORD_MOVES.includes(move)) {
    return 'unknownMove';
  }
  if (state.ending) {
    return 'gameOver';
  }
  if (state.phase === 'rod') {
    return move === 'rod' ? null : 'mustRod';
  }
  if (state.phase === 'turning') {
    return isTurning ? null : 'mustTurn';
  }
  if (push) {
    const rules = MODES[state.options.mode];
    if (rules.solo) {
      return push.colour ? pushBreaks(state, push, rules) : 'needsColour';
    }
    return push.colour ? 'needlessColour' : pushBreaks(state, push, rules);
  }
  if (move === 'look') {
    return lookBreaks(state);
  }
  if (move === 'pass') {
    return legalMoves(state).includes('pass') ? null : 'mustPlay';
  }
  return isTurning ? 'noTurnDue' : 'noRodDue';
}
