import {
  countAt,
  isOnBoard,
  isOnTrack,
  SEATS,
  type Seat,
  SIX,
  START_SQUARE,
  squareOf,
  TRACK_SQUARES,
  YARD,
} from '../../rules/ludo/board.ts';
import { areOpponents, enterLanding, isProtected, type Position, walkLanding } from '../../rules/ludo/landing.ts';
import { FACES } from '../../rules/ludo/notation.ts';
import { diceCount, type HouseRules } from '../../rules/ludo/options.ts';

/** A set of ways to move, as bits: bit n is a walk of n steps, and bit 0 is entering. */
type Ways = number;
const ENTERING: Ways = 1;

function waysOfRoll(dice: HouseRules['dice'], first: number, second: number): Ways {
  if (dice === 'one') {
    return (1 << first) | (first === SIX ? ENTERING : 0);
  }
  const singly = dice === 'split' ? (1 << first) | (1 << second) : 0;
  return singly | (1 << (first + second)) | (first === SIX || second === SIX ? ENTERING : 0);
}

function chanceTable(dice: HouseRules['dice']): (ways: Ways) => number {
  const rolls = FACES.flatMap((first) => FACES.map((second) => waysOfRoll(dice, first, second)));
  const known: number[] = new Array(2 ** (2 * SIX + 1)).fill(-1);
  return (ways) => {
    if (known[ways] === -1) {
      known[ways] = rolls.filter((roll) => roll & ways).length / rolls.length;
    }
    return known[ways] ?? 0;
  };
}

/** The chance that one roll allows at least one of these ways. */
const CHANCE = { one: chanceTable('one'), sum: chanceTable('sum'), split: chanceTable('split') };

/** Where each colour's next roll can take it. The rules themselves are asked, so every house rule counts. */
export class Threats {
  readonly #position: Position;
  readonly #waysTo: Ways[] = new Array(SEATS.length * TRACK_SQUARES).fill(0);
  readonly #walks: Record<Seat, Ways> = { red: 0, green: 0, yellow: 0, blue: 0 };

  constructor(position: Position) {
    this.#position = position;
    for (const colour of position.options.players) {
      this.#survey(colour);
    }
  }

  #survey(colour: Seat): void {
    const { options, pawns } = this.#position;
    const longest = SIX * diceCount(options);
    if (pawns[colour].includes(YARD) && typeof enterLanding(this.#position, colour) === 'number') {
      this.#note(colour, START_SQUARE[colour], ENTERING);
    }
    for (const from of pawns[colour]) {
      for (let count = 1; isOnBoard(from) && count <= longest; count += 1) {
        const to = walkLanding(this.#position, colour, from, count);
        if (typeof to === 'number') {
          this.#walks[colour] |= 1 << count;
          if (isOnTrack(to)) {
            this.#note(colour, squareOf(colour, to), 1 << count);
          }
        }
      }
    }
  }

  #note(colour: Seat, square: number, way: Ways): void {
    const index = SEATS.indexOf(colour) * TRACK_SQUARES + square;
    this.#waysTo[index] = (this.#waysTo[index] ?? 0) | way;
  }

  /** The chance that a colour's next roll lets it land on a square. */
  toReach(colour: Seat, square: number): number {
    return CHANCE[this.#position.options.dice](this.#waysTo[SEATS.indexOf(colour) * TRACK_SQUARES + square] ?? 0);
  }

  /** The chance that a colour's next roll lets a pawn walk at all. */
  toWalk(colour: Seat): number {
    return CHANCE[this.#position.options.dice](this.#walks[colour]);
  }

  /** About the chance that some opponent's next roll can capture a pawn. */
  against(colour: Seat, place: number): number {
    const { options } = this.#position;
    if (!isExposed(this.#position, colour, place)) {
      return 0;
    }
    const opponents = options.players.filter((other) => areOpponents(options, colour, other));
    return opponents.reduce((sum, other) => sum + this.toReach(other, squareOf(colour, place)), 0);
  }
}

export function isInBlockade({ options, pawns }: Position, colour: Seat, place: number): boolean {
  return options.ownSquare === 'blockade' && isOnTrack(place) && countAt(pawns[colour], place) > 1;
}

/** Whether a pawn stands where it can be captured. */
export function isExposed(position: Position, colour: Seat, place: number): boolean {
  return isOnTrack(place) && !isProtected(position.options, colour, place) && !isInBlockade(position, colour, place);
}
