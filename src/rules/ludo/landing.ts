import {
  countAt,
  GARDEN_PATH,
  HOUSE,
  isOnTrack,
  PARTNER,
  type Pawns,
  SAFE_SQUARES,
  type Seat,
  START,
  squareOf,
  stepsFromStart,
  YARD,
} from './board.ts';
import type { HouseRules, LudoOptions } from './options.ts';
import type { Capture, LudoRule } from './state.ts';

/** The pawns and the rules: all that decides where a pawn can go. */
export interface Position {
  readonly options: LudoOptions;
  readonly pawns: Pawns;
}

/** The place where a pawn would end, or the rule that stops it. */
export type Landing = number | LudoRule;

function mayShare({ ownSquare }: HouseRules): boolean {
  return ownSquare === 'share' || ownSquare === 'blockade';
}

/** Whether a blockade stands on the track after `from`, up to and including `to`. */
function isBlockaded({ options, pawns }: Position, colour: Seat, from: number, to: number): boolean {
  if (options.ownSquare !== 'blockade') {
    return false;
  }
  for (const owner of options.players) {
    const places = pawns[owner];
    for (const place of places) {
      if (isOnTrack(place) && countAt(places, place) > 1) {
        const met = stepsFromStart(colour, squareOf(owner, place));
        if (met > from && met <= to && isOnTrack(met)) {
          return true;
        }
      }
    }
  }
  return false;
}

function landOn({ options, pawns }: Position, colour: Seat, to: number): Landing {
  const own = to === HOUSE ? 0 : countAt(pawns[colour], to);
  if (mayShare(options)) {
    return own < 2 ? to : 'thirdPawn';
  }
  return own === 0 ? to : 'ownPawn';
}

function stopShort(own: readonly number[], from: number, reach: number): Landing {
  let to = reach;
  while (to > from && to !== HOUSE && own.includes(to)) {
    to -= 1;
  }
  return to > from ? to : 'noRoom';
}

function bounce(position: Position, colour: Seat, from: number, reach: number): Landing {
  const to = HOUSE - (reach - HOUSE);
  if (to === from) {
    return 'bounceInPlace';
  }
  return to < GARDEN_PATH ? 'bounceTooFar' : landOn(position, colour, to);
}

export function walkLanding(position: Position, colour: Seat, from: number, count: number): Landing {
  const { finish, ownSquare } = position.options;
  const reach = finish === 'any' ? Math.min(from + count, HOUSE) : from + count;
  if (isBlockaded(position, colour, from, reach)) {
    return 'blockade';
  }
  if (reach > HOUSE) {
    return finish === 'exact' ? 'overshoot' : bounce(position, colour, from, reach);
  }
  return ownSquare === 'stopShort' ? stopShort(position.pawns[colour], from, reach) : landOn(position, colour, reach);
}

export function enterLanding(position: Position, colour: Seat): Landing {
  if (isBlockaded(position, colour, YARD, START)) {
    return 'blockade';
  }
  const landing = landOn(position, colour, START);
  return landing === 'ownPawn' ? 'startTaken' : landing;
}

/** Whether a house rule keeps a pawn on this place of the track from being captured. */
export function isProtected(rules: HouseRules, colour: Seat, place: number): boolean {
  return (rules.safeStart && place === START) || (rules.safeSquares && SAFE_SQUARES.includes(squareOf(colour, place)));
}

export function areOpponents({ teams }: HouseRules, one: Seat, other: Seat): boolean {
  return one !== other && !(teams && PARTNER[one] === other);
}

export function capturesAt({ options, pawns }: Position, mover: Seat, to: number): Capture[] {
  const captures: Capture[] = [];
  if (!isOnTrack(to)) {
    return captures;
  }
  for (const colour of options.players) {
    const from = stepsFromStart(colour, squareOf(mover, to));
    if (areOpponents(options, mover, colour) && isOnTrack(from) && !isProtected(options, colour, from)) {
      pawns[colour].forEach((place, pawn) => {
        if (place === from) {
          captures.push({ colour, pawn, from });
        }
      });
    }
  }
  return captures;
}
