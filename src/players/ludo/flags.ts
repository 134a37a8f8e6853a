import type { Seat } from '../../rules/ludo/board.ts';
import type { LudoState, PawnMove } from '../../rules/ludo/state.ts';
import { isInHouse, trackOf } from '../../rules/ludo/track.ts';
import type { Flag } from '../analysis.ts';
import { bestWay, type Weighed } from './chances.ts';
import { type Choice, choiceOf } from './choices.ts';
import type { Side } from './estimate.ts';
import { worthOf } from './levels.ts';
import { isInBlockade, Threats } from './threats.ts';
import { WEIGHTS } from './weights.ts';

/** One move of a record, with the positions around it. */
export interface Move {
  readonly index: number;
  readonly move: string;
  readonly by: 'dice' | 'choice';
  readonly seat: Seat;
  readonly before: Weighed;
  readonly after: Weighed;
}

/** The most telling first. */
const DEEDS = ['capture', 'enter', 'house', 'blockade'] as const;
type Deed = (typeof DEEDS)[number];

interface ChanceFlag extends Flag {
  readonly seat: string;
  /** That seat's chance around the move. */
  readonly before: number;
  readonly after: number;
}

interface LuckyRoll extends ChanceFlag {
  readonly kind: 'luckyRoll';
  /** What the best way to use it does. */
  readonly allows: Deed | null;
}

interface CostlyChoice extends ChanceFlag {
  readonly kind: 'costlyChoice';
  /** What the better move does, and the played way to use the roll does not. */
  readonly missed: Deed | null;
  /** The played way leaves clearly more open to capture than the better one. */
  readonly isRiskier: boolean;
}

export type LudoFlag = LuckyRoll | CostlyChoice;

/** A smaller change of a chance is within the error of the estimate. */
const WORTH_NAMING = 0.02;
/** In squares: as one more roll in six that takes a pawn twelve squares from its yard. */
const CLEARLY_RISKIER = 2;

const DOES: Readonly<Record<Deed, (move: PawnMove, after: LudoState) => boolean>> = {
  capture: ({ captures }) => captures.length > 0,
  enter: ({ kind }) => kind === 'enter',
  house: ({ from, to }, { options }) => isInHouse(trackOf(options), to) && !isInHouse(trackOf(options), from),
  blockade: ({ colour, to }, after) => isInBlockade(after, colour, to),
};

function deedsOf(way: readonly Choice[]): Deed[] {
  return DEEDS.filter((deed) => way.some(({ pawnMove, after }) => pawnMove && DOES[deed](pawnMove, after)));
}

/** About how many squares a side can expect to lose to the opponents' next rolls. */
function riskOf(state: LudoState, side: Side): number {
  const threats = new Threats(state);
  return side
    .flatMap((colour) => state.pawns[colour].map((place) => threats.against(colour, place) * (place + 1)))
    .reduce((sum, risk) => sum + risk, 0);
}

/** This move, and those after it that use up the roll. */
function lineFrom(moves: readonly Move[], index: number): Move[] {
  const nextRoll = moves.findIndex((move) => move.index > index && move.by === 'dice');
  return moves.slice(index, nextRoll < 0 ? undefined : nextRoll);
}

function changeOf({ seat, before, after }: Move): number {
  return after.chances[seat] - before.chances[seat];
}

function flagOn(moves: readonly Move[], { index, seat, before, after }: Move, better: readonly Choice[]): ChanceFlag {
  return {
    index,
    seat,
    before: before.chances[seat],
    after: after.chances[seat],
    lines: { played: lineFrom(moves, index).map(({ move }) => move), better: better.map(({ move }) => move) },
  };
}

/** The largest first, and of equal ones the earliest. */
function largest(moves: readonly Move[], sizeOf: (move: Move) => number): Move[] {
  return moves.filter((move) => sizeOf(move) >= WORTH_NAMING).sort((one, other) => sizeOf(other) - sizeOf(one));
}

function luckiestRoll(moves: readonly Move[]): LuckyRoll[] {
  const [roll] = largest(moves, changeOf);
  return roll
    ? [{ ...flagOn(moves, roll, []), kind: 'luckyRoll', allows: deedsOf(bestWay(roll.after.state))[0] ?? null }]
    : [];
}

/** Hard's evaluation has to agree, so that nobody is blamed for following a hint. */
function isMistake({ seat, before, after }: Move): boolean {
  const weights = WEIGHTS[trackOf(before.state.options).squares];
  const [better] = bestWay(before.state);
  const worth = (state: LudoState): number => worthOf(weights, state, seat, new Map());
  return better?.pawnMove != null && worth(better.after) > worth(after.state);
}

function costliestChoice(moves: readonly Move[], side: Side): CostlyChoice[] {
  const own = moves.filter(({ by, seat }) => by === 'choice' && side.includes(seat));
  const mistake = largest(own, (move) => -changeOf(move)).find(isMistake);
  if (!mistake) {
    return [];
  }
  const better = bestWay(mistake.before.state);
  const made = lineFrom(moves, mistake.index).map(({ before, move }) => choiceOf(before.state, move));
  // A record can end between two dice.
  const played = [...made, ...bestWay(made.at(-1)?.after ?? mistake.after.state)];
  const riskAfter = (way: readonly Choice[]): number => riskOf(way.at(-1)?.after ?? mistake.before.state, side);
  return [
    {
      ...flagOn(moves, mistake, better),
      kind: 'costlyChoice',
      missed: deedsOf(better.slice(0, 1)).find((deed) => !deedsOf(played).includes(deed)) ?? null,
      isRiskier: riskAfter(played) - riskAfter(better) >= CLEARLY_RISKIER,
    },
  ];
}

export function findFlags(moves: readonly Move[], sides: readonly Side[]): LudoFlag[] {
  const flags = [...luckiestRoll(moves), ...sides.flatMap((side) => costliestChoice(moves, side))];
  return flags.sort((one, other) => one.index - other.index);
}
