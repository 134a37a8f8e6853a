import { countAt, PARTNER, type Pawns, type Seat, START, YARD } from './board.ts';
import type { HouseRules, LudoOptions } from './options.ts';
import type { Capture, LudoRule } from './state.ts';
import {
  hasHouseSquares,
  isInHouse,
  isOnTrack,
  isSharedHouse,
  squareOf,
  stepsFromStart,
  type Track,
  trackOf,
} from './track.ts';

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
  const track = trackOf(options);
  for (const owner of options.players) {
    const places = pawns[owner];
    for (const place of places) {
      if (isOnTrack(track, place) && countAt(places, place) > 1) {
        const met = stepsFromStart(track, colour, squareOf(track, owner, place));
        if (met > from && met <= to && isOnTrack(track, met)) {
          return true;
        }
      }
    }
  }
  return false;
}

function landOn({ options, pawns }: Position, colour: Seat, to: number): Landing {
  const track = trackOf(options);
  const own = isSharedHouse(track, to) ? 0 : countAt(pawns[colour], to);
  if (mayShare(options) && !isInHouse(track, to)) {
    return own < 2 ? to : 'thirdPawn';
  }
  return own === 0 ? to : 'ownPawn';
}

function stopShort(track: Track, own: readonly number[], from: number, reach: number): Landing {
  let to = reach;
  while (to > from && !isSharedHouse(track, to) && own.includes(to)) {
    to -= 1;
  }
  return to > from ? to : 'noRoom';
}

function bounce(position: Position, colour: Seat, from: number, reach: number): Landing {
  const { last, ownPlaces } = trackOf(position.options);
  const to = last - (reach - last);
  if (to === from) {
    return 'bounceInPlace';
  }
  return to < ownPlaces ? 'bounceTooFar' : landOn(position, colour, to);
}

export function walkLanding(position: Position, colour: Seat, from: number, count: number): Landing {
  const { finish, ownSquare } = position.options;
  const track = trackOf(position.options);
  const reach = finish === 'any' && !hasHouseSquares(track) ? Math.min(from + count, track.last) : from + count;
  if (isBlockaded(position, colour, from, reach)) {
    return 'blockade';
  }
  if (reach > track.last) {
    return finish === 'bounce' ? bounce(position, colour, from, reach) : 'overshoot';
  }
  return ownSquare === 'stopShort'
    ? stopShort(track, position.pawns[colour], from, reach)
    : landOn(position, colour, reach);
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
  const track = trackOf(rules);
  return (
    (rules.safeStart && place === START) ||
    (rules.safeSquares && track.safeSquares.includes(squareOf(track, colour, place)))
  );
}

export function areOpponents({ teams }: HouseRules, one: Seat, other: Seat): boolean {
  return one !== other && !(teams && PARTNER[one] === other);
}

export function capturesAt({ options, pawns }: Position, mover: Seat, to: number): Capture[] {
  const track = trackOf(options);
  const captures: Capture[] = [];
  if (!isOnTrack(track, to)) {
    return captures;
  }
  for (const colour of options.players) {
    const from = stepsFromStart(track, colour, squareOf(track, mover, to));
    if (areOpponents(options, mover, colour) && isOnTrack(track, from) && !isProtected(options, colour, from)) {
      pawns[colour].forEach((place, pawn) => {
        if (place === from) {
          captures.push({ colour, pawn, from });
        }
      });
    }
  }
  return captures;
}
