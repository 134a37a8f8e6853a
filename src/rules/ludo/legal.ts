import { HOUSE, isOnBoard, PARTNER, type Seat, SIX, YARD } from './board.ts';
import { enterLanding, type Landing, walkLanding } from './landing.ts';
import { makeWalk } from './notation.ts';
import type { HouseRules } from './options.ts';
import type { LudoRule, LudoState, StuckPawn } from './state.ts';

/** Whose pawns the mover moves. Only in teams does a finished seat still get a turn. */
export function colourMoved({ mover, finished }: LudoState): Seat {
  return finished.includes(mover) ? PARTNER[mover] : mover;
}

/** The numbers that the unused dice offer a pawn on this place, each once. */
function countsFor(rules: HouseRules, dice: readonly number[], from: number): readonly number[] {
  const [first, second] = dice;
  if (first === undefined || second === undefined) {
    return dice;
  }
  if (rules.dice === 'split') {
    return first === second ? [first, first + second] : [first, second, first + second];
  }
  const toHouse = HOUSE - from;
  return rules.finish !== 'any' && dice.includes(toHouse) ? [toHouse, first + second] : [first + second];
}

export function tryEnter(state: LudoState): Landing {
  const colour = colourMoved(state);
  if (!state.pawns[colour].includes(YARD)) {
    return 'emptyYard';
  }
  return state.dice.includes(SIX) ? enterLanding(state, colour) : 'needsSix';
}

export function tryWalk(state: LudoState, from: number, count: number): Landing {
  const { options, dice } = state;
  const colour = colourMoved(state);
  if (!state.pawns[colour].includes(from)) {
    return 'noPawn';
  }
  if (from === HOUSE) {
    return 'inHouse';
  }
  if (!countsFor(options, dice, from).includes(count)) {
    return dice.includes(count) ? 'sumOnly' : 'notRolled';
  }
  return walkLanding(state, colour, from, count);
}

export function legalWalks(state: LudoState): string[] {
  const colour = colourMoved(state);
  const places = state.pawns[colour];
  const walks: string[] = [];
  places.forEach((from, pawn) => {
    if (isOnBoard(from) && places.indexOf(from) === pawn) {
      for (const count of countsFor(state.options, state.dice, from)) {
        if (typeof walkLanding(state, colour, from, count) === 'number') {
          walks.push(makeWalk(from, count));
        }
      }
    }
  });
  return walks;
}

export function legalMoves(state: LudoState): string[] {
  if (state.result) {
    return [];
  }
  if (state.dice.length === 0) {
    return ['roll'];
  }
  const moves = legalWalks(state);
  if (moves.length === 0) {
    moves.push('pass');
  }
  if (typeof tryEnter(state) === 'number') {
    moves.push('enter');
  }
  return moves;
}

/** Why the unused dice cannot move the pawn on this place, or null if they can. */
export function ruleAgainst(state: LudoState, place: number): LudoRule | null {
  const landings =
    place === YARD
      ? [tryEnter(state)]
      : countsFor(state.options, state.dice, place).map((count) => tryWalk(state, place, count));
  const rules = landings.filter((landing) => typeof landing === 'string');
  return rules.length === landings.length ? (rules[0] ?? null) : null;
}

export function stuckPawns(state: LudoState): StuckPawn[] {
  return state.pawns[colourMoved(state)].flatMap((place, pawn) => {
    const rule = ruleAgainst(state, place);
    return rule ? [{ pawn, place, rule }] : [];
  });
}
