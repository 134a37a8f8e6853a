// Which moves of a game for two were worse than the best, and which of those deserve a word.
import { ownTurnsOf } from '../../analysis.ts';
import type { Worth } from '../outlooks.ts';
import { lastTurnOf } from '../score.ts';
import type { Cost } from './findings.ts';
import type { Turn } from './flags.ts';

const MOST_OF_A_KIND = 3;
const MOST_GLARING = 6;

/** With what is proven of the position and of the move, both for the mover. */
export interface JudgedTurn extends Turn {
  readonly before: Worth | null;
  readonly played: Worth | null;
  readonly reply: string | undefined;
  readonly isGift: boolean;
}

export interface Slip extends JudgedTurn {
  readonly cost: Cost;
}

function ownTurnsTo({ state }: Turn, worth: Worth | null): number {
  return worth ? ownTurnsOf(lastTurnOf(worth.score) - state.turns) : 0;
}

function turnsCostBy(turn: JudgedTurn): number {
  return Math.abs(ownTurnsTo(turn, turn.before) - ownTurnsTo(turn, turn.played));
}

function provenCostOf(turn: JudgedTurn, before: Worth, played: Worth): Cost | null {
  if (Math.sign(played.score) < Math.sign(before.score)) {
    return before.score > 0 ? 'threwWin' : 'threwDraw';
  }
  if (!played.isExact || played.score >= before.score || turnsCostBy(turn) === 0) {
    return null;
  }
  return before.score > 0 ? 'delayedWin' : 'hastenedLoss';
}

function costOf(turn: JudgedTurn): Cost | null {
  const { before, played, isGift } = turn;
  if (before?.isExact && played) {
    return provenCostOf(turn, before, played);
  }
  if (before?.isExact) {
    return before.score > 0 ? 'missedWin' : null;
  }
  if (played) {
    return played.isExact && played.score < 0 ? 'allowedWin' : null;
  }
  return isGift ? 'lostPeg' : null;
}

/** Anybody would ask about it: a peg given away, or a game that could have been won, or was lost, on the spot. */
function isGlaring(slip: Slip): boolean {
  return slip.isGift || ownTurnsTo(slip, slip.before) === 1 || ownTurnsTo(slip, slip.played) === 1;
}

/** Every move that changed the result, and the worst few of each other kind. */
export function slipsIn(turns: readonly JudgedTurn[]): Slip[] {
  const slips = turns.flatMap((turn) => {
    const cost = costOf(turn);
    return cost ? [{ ...turn, cost }] : [];
  });
  const latest = (cost: Cost, most: number): Slip[] => slips.filter((slip) => slip.cost === cost).slice(-most);
  const costliest = slips
    .filter(({ cost }) => cost === 'hastenedLoss' || cost === 'delayedWin')
    .sort((one, other) => turnsCostBy(other) - turnsCostBy(one));
  const chosen = new Set([
    ...slips.filter(({ cost }) => cost === 'threwWin' || cost === 'threwDraw'),
    ...costliest.filter(({ cost }) => cost === 'hastenedLoss').slice(0, MOST_OF_A_KIND),
    ...costliest.filter(({ cost }) => cost === 'delayedWin').slice(0, MOST_OF_A_KIND),
    ...costliest.filter(isGlaring).slice(0, MOST_GLARING),
    ...latest('missedWin', MOST_OF_A_KIND),
    ...latest('allowedWin', MOST_OF_A_KIND),
    ...latest('lostPeg', MOST_GLARING),
  ]);
  return slips.filter((slip) => chosen.has(slip));
}
