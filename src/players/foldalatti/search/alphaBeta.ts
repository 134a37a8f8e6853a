import { kindAt } from '../planes.ts';
import { BEYOND_ANY_SCORE, isForced, type Score, scoreOfEnd } from '../score.ts';
import type { Estimate } from './estimates.ts';
import { Position } from './position.ts';
import { LOOK, type QuickRules } from './quickRules.ts';
import {
  AT_LEAST,
  AT_MOST,
  boundsIn,
  depthIn,
  makeFinding,
  moveIn,
  scoreIn,
  Transpositions,
} from './transpositions.ts';

/** A position's true score for its mover, or null where that is not known. */
export type Oracle = (position: Position) => Score | null;

/** One search from one position. It counts nodes and never reads the clock, so it always ends the same way. */
export class AlphaBeta {
  private readonly rules: QuickRules;
  private readonly oracle: Oracle | null;
  private readonly estimate: Estimate;
  private readonly seen: Transpositions;
  /** One position for each depth that is left. */
  private readonly line: Position[] = [];
  /** For each depth, the move that last refuted something there. */
  private readonly refutations: number[] = [];
  private nodesLeft: number;

  constructor(rules: QuickRules, nodes: number, oracle: Oracle | null, estimate: Estimate = rules.estimate) {
    this.rules = rules;
    this.oracle = oracle;
    this.estimate = estimate;
    this.seen = new Transpositions(rules, nodes);
    this.nodesLeft = nodes;
  }

  /** Once this is so, scores mean nothing. */
  get isSpent(): boolean {
    return this.nodesLeft < 0;
  }

  /** A move's score, `depth` turns ahead. Outside the window it is only a bound. */
  scoreMove(position: Position, move: number, depth: number, floor: Score, ceiling: Score): Score {
    const next = this.line[depth] ?? this.lengthen(depth);
    const lead = this.rules.play(position, move, next);
    this.nodesLeft -= 1;
    if (lead !== null) {
      return scoreOfEnd(lead, next.turns);
    }
    if (this.rules.winsByLooking(next)) {
      return scoreOfEnd(-1, next.turns + 1);
    }
    const known = this.oracle?.(next) ?? (depth > 1 ? null : this.estimate(next));
    // Subtracting avoids a negative zero, which would slow every score down to floating point.
    return 0 - (known ?? this.scorePosition(next, depth - 1, 0 - ceiling, 0 - floor));
  }

  private lengthen(depth: number): Position {
    const position = new Position();
    this.line[depth] = position;
    return position;
  }

  private scorePosition(position: Position, depth: number, floor: Score, ceiling: Score): Score {
    const finding = this.seen.find(position);
    const known = scoreIn(finding);
    if (depthIn(finding) >= depth || isForced(known)) {
      const atLeast = (boundsIn(finding) & AT_LEAST) !== 0 && (depthIn(finding) >= depth || known > 0);
      const atMost = (boundsIn(finding) & AT_MOST) !== 0 && (depthIn(finding) >= depth || known < 0);
      if ((atLeast && atMost) || (atLeast && known >= ceiling) || (atMost && known <= floor)) {
        return known;
      }
    }
    let untried = this.rules.movesIn(position);
    let kindsTried = 0;
    let best = -BEYOND_ANY_SCORE;
    let bestMove = finding === 0 ? (this.refutations[depth] ?? 0) : moveIn(finding);
    while (untried !== 0 && best < ceiling && this.nodesLeft >= 0) {
      const move = untried & (1 << bestMove) ? bestMove : 31 - Math.clz32(untried & -untried);
      untried &= ~(1 << move);
      if (this.rules.holesAreAlike && move < LOOK) {
        const kind = 1 << kindAt(position.mine, position.theirs, move);
        if (kindsTried & kind) {
          continue;
        }
        kindsTried |= kind;
      }
      const score = this.scoreMove(position, move, depth, Math.max(floor, best), ceiling);
      if (score > best) {
        best = score;
        bestMove = move;
      }
    }
    if (best >= ceiling) {
      this.refutations[depth] = bestMove;
    }
    const bounds = (best > floor ? AT_LEAST : 0) | (best < ceiling ? AT_MOST : 0);
    this.seen.keep(position, makeFinding(best, depth, bounds, bestMove));
    return best;
  }
}
