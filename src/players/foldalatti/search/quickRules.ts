import { HOLES, NEIGHBOURS } from '../../../rules/foldalatti/holes.ts';
import { MODES, type ModeRules } from '../../../rules/foldalatti/modes.ts';
import type { BlockOptions } from '../../../rules/foldalatti/options.ts';
import { byFace, faceOf, type HoleMask, pegsIn, shoved, sizeOf, topFace, underFace, WHOLE_FACE } from '../planes.ts';
import { type Estimate, estimateFor } from './estimates.ts';
import { type Lead, leadFor } from './leads.ts';
import type { Position } from './position.ts';

/** A move is an index into this list. */
export const MOVE_NAMES: readonly string[] = [...HOLES, 'look', 'pass'];
export const LOOK = 9;
const PASS = 10;

const BESIDE = byFace((face) => faceOf(HOLES.flatMap((hole, index) => (face & (1 << index) ? NEIGHBOURS[hole] : []))));

function encircledIn(pegs: HoleMask, empty: HoleMask): HoleMask {
  let shut = pegs;
  let freed = (BESIDE[empty] ?? 0) & shut;
  while (freed !== 0) {
    shut &= ~freed;
    freed = (BESIDE[freed] ?? 0) & shut;
  }
  return shut;
}

/**
 * The two-player rules once more, on bits, as the search plays millions of moves. A test holds them to the real rules.
 * The rod is part of the push that encircles, and quarter turns are left out.
 */
export class QuickRules {
  readonly lead: Lead;
  readonly estimate: Estimate;
  /** Whether it matters only what the bores hold, and not where they are. */
  readonly holesAreAlike: boolean;
  readonly barsHoles: boolean;
  /** No game goes on beyond this many turns. */
  readonly lastTurn: number;
  private readonly mode: Required<Pick<ModeRules, 'captivesToWin' | 'emptyHandLoses' | 'encircles'>>;
  private readonly hasLook: boolean;
  private readonly hasFinalCount: boolean;
  private readonly ownComesBack: boolean;
  private readonly opposingGoesBack: boolean;
  private readonly noRepeat: boolean;

  constructor(options: BlockOptions) {
    const rules = MODES[options.mode];
    const { captivesToWin = options.pegs + 1, emptyHandLoses = false, encircles = false } = rules;
    this.mode = { captivesToWin, emptyHandLoses, encircles };
    this.lead = leadFor(options);
    this.estimate = estimateFor(options);
    this.holesAreAlike = !encircles && !rules.options.includes('pattern');
    this.barsHoles = encircles || options.noRepeat;
    this.hasLook = rules.look !== undefined;
    this.hasFinalCount = rules.finalCount !== undefined;
    this.lastTurn = this.hasFinalCount ? 2 * options.pegs : options.turnLimit;
    this.ownComesBack = rules.ownFate === 'hand';
    this.opposingGoesBack = rules.opposingFate === 'hand';
    this.noRepeat = options.noRepeat;
  }

  /** The legal moves, one bit each. */
  movesIn(position: Position): number {
    // Outside Encircle, the opening lasts exactly as long as a hole is empty.
    const empty = WHOLE_FACE & ~(position.mine | position.theirs);
    if (empty !== 0 && !this.mode.encircles) {
      return empty;
    }
    const pushes = position.myHand > 0 ? WHOLE_FACE & ~this.barredIn(position) : 0;
    return (this.hasLook ? pushes | (1 << LOOK) : pushes) || 1 << PASS;
  }

  /** The most turns that the game can still take. */
  turnsLeftIn({ myHand, theirHand, turns }: Position): number {
    return this.hasFinalCount ? Math.max(2 * myHand - 1, 2 * theirHand) : this.lastTurn - turns;
  }

  winsByLooking({ mine, theirs }: Position): boolean {
    return this.hasLook && this.lead(mine, theirs) > 0;
  }

  /** Writes the next position into `next`. Gives the mover's lead if the game ends, and null if it goes on. */
  play(position: Position, move: number, next: Position): number | null {
    next.mine = position.theirs;
    next.theirs = position.mine;
    next.myHand = position.theirHand;
    next.theirHand = position.myHand;
    next.myLost = position.theirLost;
    next.theirLost = position.myLost;
    next.myLatest = position.theirLatest;
    next.theirLatest = position.myLatest;
    next.turns = position.turns + 1;
    next.theyPassed = move === PASS;
    let lead: number | null = null;
    if (move < LOOK) {
      lead = this.push(move, next);
    } else if (move === LOOK) {
      lead = this.lead(position.mine, position.theirs) || null;
    }
    const isStopped = next.turns >= this.lastTurn || (next.theyPassed && position.theyPassed);
    return lead ?? (isStopped ? next.myLost - next.theirLost : null);
  }

  private barredIn({ myLatest, theirLatest, theyPassed }: Position): HoleMask {
    if (this.noRepeat) {
      return myLatest | theirLatest;
    }
    return this.mode.encircles && !theyPassed ? theirLatest : 0;
  }

  /** The sides have been swapped already, so the pusher is "they". */
  private push(hole: number, next: Position): number | null {
    const bit = 1 << hole;
    next.theirHand -= 1;
    if (underFace(next.theirs) & bit) {
      next.theirHand += this.ownComesBack ? 1 : 0;
      next.theirLost += this.ownComesBack ? 0 : 1;
    } else if (underFace(next.mine) & bit) {
      next.myHand += this.opposingGoesBack ? 1 : 0;
      next.myLost += this.opposingGoesBack ? 0 : 1;
    }
    next.mine = shoved(next.mine, hole);
    next.theirs = shoved(next.theirs, hole) | bit;
    next.theirLatest = bit;
    if (this.mode.encircles) {
      this.rodIfEncircled(next);
    }
    if (next.myLost >= this.mode.captivesToWin) {
      return 1;
    }
    if (next.theirHand > 0) {
      return null;
    }
    if (this.mode.emptyHandLoses) {
      return -1;
    }
    return this.hasFinalCount && next.myHand === 0 ? this.lead(next.theirs, next.mine) : null;
  }

  private rodIfEncircled(next: Position): void {
    const captives = sizeOf(encircledIn(topFace(next.mine), WHOLE_FACE & ~(next.mine | next.theirs)));
    if (captives > 0) {
      next.myHand += pegsIn(next.mine) - captives;
      next.theirHand += pegsIn(next.theirs);
      next.myLost += captives;
      next.mine = 0;
      next.theirs = 0;
      next.myLatest = 0;
      next.theirLatest = 0;
    }
  }
}

const knownRules = new WeakMap<BlockOptions, QuickRules>();

export function quickRulesFor(options: BlockOptions): QuickRules {
  const rules = knownRules.get(options) ?? new QuickRules(options);
  knownRules.set(options, rules);
  return rules;
}
