import { countAt, MOST_PAWNS, SEATS, type Seat, SIX, START, YARD } from '../../rules/ludo/board.ts';
import { areOpponents } from '../../rules/ludo/landing.ts';
import type { LudoState } from '../../rules/ludo/state.ts';
import {
  countHome,
  farthestFree,
  hasHouseSquares,
  isInHouse,
  isOnTrack,
  isSettled,
  squareOf,
  stepsFromStart,
  type Track,
  trackOf,
} from '../../rules/ludo/track.ts';
import { isExposed, type Threats } from './threats.ts';

/*
 * What the best level notices about one colour. Each group of numbers starts where the one before it ends.
 * A danger is a pair: how great it is, and that times the progress at stake.
 */
type Group = number;

/**
 * At least one, two, three, four. In the house a pawn counts once it has no further to go. So do the pawns that a
 * shorter game leaves in the box, which makes it look like the end of a whole one.
 */
const IN_YARD: Group = 0;
const IN_HOUSE: Group = IN_YARD + 4;
/** Other pawns that have left the track, and the steps that they still need. */
const OFF_TRACK: Group = IN_HOUSE + 4;
/** Pawns near the start, and near the end of each fifth of the track. */
const ON_TRACK: Group = OFF_TRACK + 2;
/** The progress of the first, second, third and last pawn on the track, and its square. */
const IN_ORDER: Group = ON_TRACK + 6;
const BLOCKS_OWN_START: Group = IN_ORDER + 8;
const SHELTERED: Group = BLOCKS_OWN_START + 1;
/** From opponents who roll before this colour, and after it. */
const IN_RANGE: Group = SHELTERED + 2;
/** Opposing pawns up to 6, 12, 18 and more squares behind. */
const CHASED: Group = IN_RANGE + 4;
/** The same, shared out among their colour's pawns on the board: a lone pawn gets every roll. */
const HUNTED: Group = CHASED + 8;
/** Opposing yards that are not empty, with their start far ahead, just ahead, just behind, a little behind. */
const AMBUSHED: Group = HUNTED + 8;
/** The progress of opposing pawns up to 6 and 12 squares ahead. */
const PREY: Group = AMBUSHED + 8;
/** As `describeSituation` lists them. */
const SITUATION: Group = PREY + 2;
/** Which house squares are taken. */
const HOUSE_SQUARES: Group = SITUATION + 20;
/** From here on the features are about house rules, and all zero in the basic game. */
export const FIRST_RULE_FEATURE = SITUATION + 7;
export const FEATURE_COUNT = HOUSE_SQUARES + MOST_PAWNS;

/** Weights that keep every feature within a few units. */
const IN_RANGE_SCALE = 4;
const CHASED_SCALE = 0.5;
const TRACK_PARTS = 5;

function add(features: number[], group: Group, index: number, amount: number): void {
  const slot = group + index;
  features[slot] = (features[slot] ?? 0) + amount;
}

function addDanger(features: number[], group: Group, pair: number, amount: number, progress: number): void {
  add(features, group, 2 * pair, amount);
  add(features, group, 2 * pair + 1, 2 * amount * progress);
}

/** How many turns pass before this colour's. */
function wait({ options: { players }, mover }: LudoState, colour: Seat): number {
  return (players.indexOf(colour) - players.indexOf(mover) + players.length) % players.length;
}

/** Which die's range a distance lies in: 0 for 1 to 6, 1 for 7 to 12, and so on. */
function rangeOf(distance: number): number {
  return Math.floor((distance - 1) / SIX);
}

function describeNeighbours(features: number[], state: LudoState, colour: Seat, place: number, other: Seat): void {
  const track = trackOf(state.options);
  const progress = place / track.last;
  const exposed = isExposed(state, colour, place);
  // This pawn's square, counted as the other colour counts.
  const met = stepsFromStart(track, other, squareOf(track, colour, place));
  const walkers = state.pawns[other].length - countAt(state.pawns[other], YARD) - countHome(track, state.pawns[other]);
  for (const theirs of state.pawns[other]) {
    if (isOnTrack(track, theirs)) {
      if (exposed && theirs < met && isOnTrack(track, met)) {
        const range = Math.min(rangeOf(met - theirs), 3);
        addDanger(features, CHASED, range, CHASED_SCALE, progress);
        addDanger(features, HUNTED, range, CHASED_SCALE / walkers, progress);
      }
      const ahead = (theirs - met + track.squares) % track.squares;
      if (ahead > 0 && ahead <= 2 * SIX && isOnTrack(track, place + ahead)) {
        add(features, PREY, rangeOf(ahead), theirs / track.last);
      }
    }
  }
  if (exposed && state.pawns[other].includes(YARD)) {
    const toTheirStart = track.squares - met;
    if (met > 0 && isOnTrack(track, place + toTheirStart)) {
      addDanger(features, AMBUSHED, toTheirStart > SIX ? 0 : 1, CHASED_SCALE, progress);
    } else if (met <= 2 * SIX) {
      addDanger(features, AMBUSHED, met <= SIX ? 2 : 3, CHASED_SCALE, progress);
    }
  }
}

function describeTrackPawn(features: number[], state: LudoState, threats: Threats, colour: Seat, place: number): void {
  const track = trackOf(state.options);
  const progress = place / track.last;
  const parts = (TRACK_PARTS * place) / (track.ownPlaces - 1);
  const knot = Math.floor(parts);
  const beyond = parts - knot;
  add(features, ON_TRACK, knot, 1 - beyond);
  add(features, ON_TRACK, Math.ceil(parts), beyond);
  const inFront = state.pawns[colour].reduce((count, own) => count + Number(own > place && isOnTrack(track, own)), 0);
  addDanger(features, IN_ORDER, inFront, 2 * progress, progress / 2);
  const exposed = isExposed(state, colour, place);
  if (!exposed) {
    addDanger(features, SHELTERED, 0, 1, progress);
  }
  for (const other of state.options.players) {
    if (areOpponents(state.options, colour, other)) {
      const chance = exposed ? threats.toReach(other, squareOf(track, colour, place)) : 0;
      addDanger(
        features,
        IN_RANGE,
        wait(state, other) < wait(state, colour) ? 0 : 1,
        IN_RANGE_SCALE * chance,
        progress,
      );
      describeNeighbours(features, state, colour, place, other);
    }
  }
}

function inBox(places: readonly number[]): number {
  return MOST_PAWNS - places.length;
}

function progressOf(track: Track, places: readonly number[]): number {
  const way = track.last - YARD;
  return places.reduce((sum, place) => sum + place - YARD, inBox(places) * way) / (MOST_PAWNS * way);
}

function describeSituation(
  state: LudoState,
  threats: Threats,
  colour: Seat,
  thinker: Seat,
): (number | boolean | undefined)[] {
  const { options, pawns } = state;
  const track = trackOf(options);
  const rivals = options.players.filter((other) => areOpponents(options, colour, other));
  return [
    !areOpponents(options, colour, thinker),
    state.mover === colour,
    wait(state, colour) / SEATS.length,
    threats.toWalk(colour),
    4 * progressOf(track, pawns[colour]) - 2,
    4 * Math.max(...rivals.map((rival) => progressOf(track, pawns[rival]))) - 2,
    (SEATS.length - options.players.length) / 2,
    options.teams,
    options.dice === 'sum',
    options.dice === 'split',
    options.sixAgain,
    options.finish !== 'any',
    options.ownSquare === 'share',
    options.ownSquare === 'blockade',
    options.safeSquares,
    options.threeTries,
    options.clearStart,
    options.mustEnter,
    options.mustCapture,
    options.threeTries && pawns[colour].every((place) => place === YARD || isSettled(track, pawns[colour], place)),
  ];
}

/** One colour's standing while a roll is due, as `FEATURE_COUNT` numbers. */
export function featuresOf(state: LudoState, threats: Threats, colour: Seat, thinker: Seat): number[] {
  const features: number[] = new Array(FEATURE_COUNT).fill(0);
  const track = trackOf(state.options);
  const places = state.pawns[colour];
  const settled = places.filter((place) => isSettled(track, places, place));
  for (let pawn = 0; pawn < MOST_PAWNS; pawn += 1) {
    add(features, IN_YARD, pawn, Number(countAt(places, YARD) > pawn));
    add(features, IN_HOUSE, pawn, Number(settled.length + inBox(places) > pawn));
  }
  add(features, BLOCKS_OWN_START, 0, Number(places.includes(START) && places.includes(YARD)));
  for (const place of places) {
    if (isOnTrack(track, place)) {
      describeTrackPawn(features, state, threats, colour, place);
    } else if (place !== YARD && !settled.includes(place)) {
      add(features, OFF_TRACK, 0, 1);
      add(features, OFF_TRACK, 1, (farthestFree(track, places) - place) / SIX);
    }
    if (hasHouseSquares(track) && isInHouse(track, place)) {
      add(features, HOUSE_SQUARES, place - track.house, 1);
    }
  }
  describeSituation(state, threats, colour, thinker).forEach((value, index) => {
    add(features, SITUATION, index, Number(value ?? false));
  });
  return features;
}
