import {
  countAt,
  GARDEN_PATH,
  HOUSE,
  isOnTrack,
  PAWNS_PER_COLOUR,
  SEATS,
  type Seat,
  SIX,
  START,
  squareOf,
  stepsFromStart,
  TRACK_SQUARES,
  YARD,
} from '../../rules/ludo/board.ts';
import { areOpponents } from '../../rules/ludo/landing.ts';
import type { LudoState } from '../../rules/ludo/state.ts';
import { isExposed, type Threats } from './threats.ts';

/*
 * What the best level notices about one colour. Each group of numbers starts where the one before it ends.
 * A danger is a pair: how great it is, and that times the progress at stake.
 */
type Group = number;

/** At least one, two, three, four. */
const IN_YARD: Group = 0;
const IN_HOUSE: Group = IN_YARD + 4;
/** Pawns there, and the steps that they still need. */
const ON_GARDEN_PATH: Group = IN_HOUSE + 4;
/** Pawns near places 0, 10, … 50. */
const ON_TRACK: Group = ON_GARDEN_PATH + 2;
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
export const FEATURE_COUNT = SITUATION + 15;

/** Weights that keep every feature within a few units. */
const IN_RANGE_SCALE = 4;
const CHASED_SCALE = 0.5;
const KNOT_SPACING = 10;

function add(features: number[], group: Group, index: number, amount: number): void {
  const slot = group + index;
  features[slot] = (features[slot] ?? 0) + amount;
}

function addDanger(features: number[], group: Group, pair: number, amount: number, place: number): void {
  add(features, group, 2 * pair, amount);
  add(features, group, 2 * pair + 1, (2 * amount * place) / HOUSE);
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
  const exposed = isExposed(state, colour, place);
  // This pawn's square, counted as the other colour counts.
  const met = stepsFromStart(other, squareOf(colour, place));
  const walkers = PAWNS_PER_COLOUR - countAt(state.pawns[other], YARD) - countAt(state.pawns[other], HOUSE);
  for (const theirs of state.pawns[other]) {
    if (isOnTrack(theirs)) {
      if (exposed && theirs < met && isOnTrack(met)) {
        const range = Math.min(rangeOf(met - theirs), 3);
        addDanger(features, CHASED, range, CHASED_SCALE, place);
        addDanger(features, HUNTED, range, CHASED_SCALE / walkers, place);
      }
      const ahead = (theirs - met + TRACK_SQUARES) % TRACK_SQUARES;
      if (ahead > 0 && ahead <= 2 * SIX && isOnTrack(place + ahead)) {
        add(features, PREY, rangeOf(ahead), theirs / HOUSE);
      }
    }
  }
  if (exposed && state.pawns[other].includes(YARD)) {
    const toTheirStart = TRACK_SQUARES - met;
    if (met > 0 && isOnTrack(place + toTheirStart)) {
      addDanger(features, AMBUSHED, toTheirStart > SIX ? 0 : 1, CHASED_SCALE, place);
    } else if (met <= 2 * SIX) {
      addDanger(features, AMBUSHED, met <= SIX ? 2 : 3, CHASED_SCALE, place);
    }
  }
}

function describeTrackPawn(features: number[], state: LudoState, threats: Threats, colour: Seat, place: number): void {
  const knot = Math.floor(place / KNOT_SPACING);
  const beyond = place / KNOT_SPACING - knot;
  add(features, ON_TRACK, knot, 1 - beyond);
  add(features, ON_TRACK, Math.ceil(place / KNOT_SPACING), beyond);
  const inFront = state.pawns[colour].reduce((count, own) => count + Number(own > place && isOnTrack(own)), 0);
  addDanger(features, IN_ORDER, inFront, (2 * place) / HOUSE, place / 2);
  const exposed = isExposed(state, colour, place);
  if (!exposed) {
    addDanger(features, SHELTERED, 0, 1, place);
  }
  for (const other of state.options.players) {
    if (areOpponents(state.options, colour, other)) {
      const chance = exposed ? threats.toReach(other, squareOf(colour, place)) : 0;
      addDanger(features, IN_RANGE, wait(state, other) < wait(state, colour) ? 0 : 1, IN_RANGE_SCALE * chance, place);
      describeNeighbours(features, state, colour, place, other);
    }
  }
}

function progressOf(places: readonly number[]): number {
  return places.reduce((sum, place) => sum + place - YARD, 0) / (PAWNS_PER_COLOUR * (HOUSE - YARD));
}

function describeSituation(state: LudoState, threats: Threats, colour: Seat, thinker: Seat): (number | boolean)[] {
  const { options, pawns } = state;
  const rivals = options.players.filter((other) => areOpponents(options, colour, other));
  return [
    !areOpponents(options, colour, thinker),
    state.mover === colour,
    wait(state, colour) / SEATS.length,
    threats.toWalk(colour),
    4 * progressOf(pawns[colour]) - 2,
    4 * Math.max(...rivals.map((rival) => progressOf(pawns[rival]))) - 2,
    (SEATS.length - options.players.length) / 2,
    options.teams,
    options.dice === 'sum',
    options.dice === 'split',
    options.sixAgain,
    options.finish !== 'any',
    options.ownSquare === 'share',
    options.ownSquare === 'blockade',
    options.safeSquares,
  ];
}

/** One colour's standing while a roll is due, as `FEATURE_COUNT` numbers. */
export function featuresOf(state: LudoState, threats: Threats, colour: Seat, thinker: Seat): number[] {
  const features: number[] = new Array(FEATURE_COUNT).fill(0);
  const places = state.pawns[colour];
  for (let pawn = 0; pawn < PAWNS_PER_COLOUR; pawn += 1) {
    add(features, IN_YARD, pawn, Number(countAt(places, YARD) > pawn));
    add(features, IN_HOUSE, pawn, Number(countAt(places, HOUSE) > pawn));
  }
  add(features, BLOCKS_OWN_START, 0, Number(places.includes(START) && places.includes(YARD)));
  for (const place of places) {
    if (isOnTrack(place)) {
      describeTrackPawn(features, state, threats, colour, place);
    } else if (place >= GARDEN_PATH && place < HOUSE) {
      add(features, ON_GARDEN_PATH, 0, 1);
      add(features, ON_GARDEN_PATH, 1, (HOUSE - place) / SIX);
    }
  }
  describeSituation(state, threats, colour, thinker).forEach((value, index) => {
    add(features, SITUATION, index, Number(value));
  });
  return features;
}
