import { BORE_DEPTH, type Colour, holesUnderneath, opponentOf, topOf } from '../../../rules/foldalatti/bores.ts';
import { HOLES, type Hole } from '../../../rules/foldalatti/holes.ts';
import { legalMoves, parsePush } from '../../../rules/foldalatti/legal.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import { wantedUnder } from '../../../rules/foldalatti/verdicts.ts';
import { after, afterTurn } from '../after.ts';
import type { Fault, Spot } from './findings.ts';
import {
  allowsLook,
  givesPeg,
  hasWinningLook,
  isLosingLook,
  leavesPeg,
  takes,
  takingReplies,
  threatens,
  unstoppableThreats,
  verdictFor,
} from './tactics.ts';

/** A fault explains a choice only if the played move has it and the better one has not. */
export interface FaultTest {
  readonly fault: Fault;
  isIn(state: BlockState, move: string): boolean;
  /** The replies that make use of it. */
  replies?(state: BlockState, played: string): string[];
  /** The buried pegs that it turns on. Without any, knowing the inside would not have shown it. */
  pegs?(state: BlockState, played: string, better: string): Spot[];
  /** It only points the way, so its pegs are to blame only where the game ends by it straight away. */
  readonly isSlight?: boolean;
}

const BOTTOM = BORE_DEPTH - 1;

function spotsIn(moves: readonly string[], depth: number): Spot[] {
  return moves.flatMap((move) => parsePush(move) ?? []).map(({ hole }) => ({ hole, depth }));
}

/** The peg that a push brings to the underside. */
const sunkBy = (move: string): Spot[] => spotsIn([move], BOTTOM - 1);
const droppedBy = (move: string): Spot[] => spotsIn([move], BOTTOM);

function countedIn(state: BlockState, looker: Colour): readonly Hole[] {
  return verdictFor(state, looker)?.counted.under ?? [];
}

const pegsOfLook = (state: BlockState): Spot[] => spotsIn(countedIn(state, state.mover), BOTTOM);
const pegsOfThreat = (state: BlockState): Spot[] => spotsIn(countedIn(state, opponentOf(state.mover)), BOTTOM);

function isThreatened(state: BlockState): boolean {
  return verdictFor(state, opponentOf(state.mover))?.winner === opponentOf(state.mover);
}

function gainsUnderneath(state: BlockState, move: string, colour: Colour): boolean {
  return holesUnderneath(after(state, move).bores, colour).length > holesUnderneath(state.bores, colour).length;
}

/** Solitaire's full holes that show the wrong colour underneath. */
function wrongHoles({ bores, options }: BlockState): Hole[] {
  return HOLES.filter((hole) => {
    const [wanted, under] = [wantedUnder(options.goal, hole, (above) => topOf(bores[above])), bores[hole][BOTTOM]];
    return wanted && under && wanted !== under;
  });
}

function spoiledBy(state: BlockState, move: string): Hole[] {
  const right = countedIn(after(state, move), state.mover);
  return countedIn(state, state.mover).filter((hole) => !right.includes(hole));
}

const MISSED_LOOK: FaultTest = {
  fault: 'missedLook',
  isIn: (state, move) => move !== 'look' && hasWinningLook(state),
  pegs: pegsOfLook,
};

const OF_LOOKS: readonly FaultTest[] = [
  MISSED_LOOK,
  { fault: 'losingLook', isIn: isLosingLook, pegs: pegsOfLook },
  {
    fault: 'overlookedThreat',
    isIn: (state, move) => isThreatened(state) && allowsLook(state, move),
    replies: () => ['look'],
    pegs: pegsOfThreat,
  },
  { fault: 'openedLook', isIn: allowsLook, replies: () => ['look'], pegs: (_, played) => sunkBy(played) },
  {
    fault: 'allowedThreat',
    isIn: (state, move) => unstoppableThreats(state, move).length > 0,
    replies: unstoppableThreats,
  },
  { fault: 'missedThreat', isIn: (state, move) => !threatens(state, move) },
];

const OF_UNDERSIDE: readonly FaultTest[] = [
  {
    fault: 'raisedOpponent',
    isIn: (state, move) => gainsUnderneath(state, move, opponentOf(state.mover)),
    pegs: (_, played) => sunkBy(played),
    isSlight: true,
  },
  {
    fault: 'missedUnderside',
    isIn: (state, move) => !gainsUnderneath(state, move, state.mover),
    pegs: (_, _played, better) => sunkBy(better),
    isSlight: true,
  },
];

const MISSED_CAPTURE: FaultTest = { fault: 'missedCapture', isIn: (state, move) => !takes(state, move) };

const MISSED_FALL: FaultTest = { ...MISSED_CAPTURE, pegs: (_, _played, better) => droppedBy(better) };

const OF_CAPTURES: readonly FaultTest[] = [
  { fault: 'gavePeg', isIn: givesPeg, replies: (_, played) => [played], pegs: (_, played) => sunkBy(played) },
  {
    fault: 'leftPeg',
    isIn: leavesPeg,
    replies: takingReplies,
    pegs: (state, played) => spotsIn(takingReplies(state, played), BOTTOM),
  },
  MISSED_FALL,
];

const SPENT_PEG: FaultTest = {
  fault: 'spentPeg',
  isIn: (state, move) => after(state, move).hand[state.mover] < state.hand[state.mover],
  pegs: (_, _played, better) => droppedBy(better),
  isSlight: true,
};

const OF_ENCIRCLING: readonly FaultTest[] = [
  { fault: 'allowedEncircling', isIn: leavesPeg, replies: takingReplies },
  MISSED_CAPTURE,
];

const OF_SOLITAIRE: readonly FaultTest[] = [
  MISSED_LOOK,
  {
    fault: 'earlyLook',
    isIn: (state, move) => move === 'look' && !hasWinningLook(state),
    pegs: (state) => spotsIn(wrongHoles(state), BOTTOM),
  },
  {
    fault: 'spoiledHole',
    isIn: (state, move) => spoiledBy(state, move).length > 0,
    pegs: (state, played) =>
      spoiledBy(state, played).map((hole) => ({ hole, depth: hole === parsePush(played)?.hole ? BOTTOM - 1 : BOTTOM })),
  },
];

/** The faults that a move can have in this position's mode, the most telling first. */
export function faultTestsFor(state: BlockState): readonly FaultTest[] {
  const { solo, look, finalCount, encircles, emptyHandLoses } = MODES[state.options.mode];
  if (solo) {
    return OF_SOLITAIRE;
  }
  if (look || finalCount) {
    return [...(look ? OF_LOOKS : []), ...OF_UNDERSIDE];
  }
  if (legalMoves(state).some((move) => afterTurn(state, move).ending?.reason === 'captives')) {
    // Beside the last captive, nothing else matters.
    return [encircles ? MISSED_CAPTURE : MISSED_FALL];
  }
  return encircles ? OF_ENCIRCLING : [...OF_CAPTURES, ...(emptyHandLoses ? [SPENT_PEG] : [])];
}
