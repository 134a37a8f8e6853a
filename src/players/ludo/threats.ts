import { countAt, SEATS, type Seat, SIX, YARD } from '../../rules/ludo/board.ts';
import { areOpponents, enterLanding, isProtected, type Position, walkLanding } from '../../rules/ludo/landing.ts';
import { FACES } from '../../rules/ludo/notation.ts';
import { diceCount, type HouseRules } from '../../rules/ludo/options.ts';
import { isOnTrack, isUnderWay, squareOf, type Track, trackOf } from '../../rules/ludo/track.ts';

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

/** Where each colour's next roll can take it. The rules are asked where a pawn can land; duties are left out. */
export class Threats {
  readonly #position: Position;
  readonly #track: Track;
  readonly #waysTo: Ways[];
  readonly #walks: Record<Seat, Ways> = { red: 0, green: 0, yellow: 0, blue: 0 };

  constructor(position: Position) {
    this.#position = position;
    this.#track = trackOf(position.options);
    this.#waysTo = new Array(SEATS.length * this.#track.squares).fill(0);
    for (const colour of position.options.players) {
      this.#survey(colour);
    }
  }

  #survey(colour: Seat): void {
    const { options, pawns } = this.#position;
    const longest = SIX * diceCount(options);
    if (pawns[colour].includes(YARD) && typeof enterLanding(this.#position, colour) === 'number') {
      this.#note(colour, this.#track.starts[colour], ENTERING);
    }
    for (const from of pawns[colour]) {
      for (let count = 1; isUnderWay(this.#track, from) && count <= longest; count += 1) {
        const to = walkLanding(this.#position, colour, from, count);
        if (typeof to === 'number') {
          this.#walks[colour] |= 1 << count;
          if (isOnTrack(this.#track, to)) {
            this.#note(colour, squareOf(this.#track, colour, to), 1 << count);
          }
        }
      }
    }
  }

  #note(colour: Seat, square: number, way: Ways): void {
    const index = SEATS.indexOf(colour) * this.#track.squares + square;
    this.#waysTo[index] = (this.#waysTo[index] ?? 0) | way;
  }

  /** The chance that a colour's next roll lets it land on a square. */
  toReach(colour: Seat, square: number): number {
    return CHANCE[this.#position.options.dice](this.#waysTo[SEATS.indexOf(colour) * this.#track.squares + square] ?? 0);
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
    return opponents.reduce((sum, other) => sum + this.toReach(other, squareOf(this.#track, colour, place)), 0);
  }
}

export function isInBlockade({ options, pawns }: Position, colour: Seat, place: number): boolean {
  return options.ownSquare === 'blockade' && isOnTrack(trackOf(options), place) && countAt(pawns[colour], place) > 1;
}

/** Whether a pawn stands where it can be captured. */
export function isExposed(position: Position, colour: Seat, place: number): boolean {
  return (
    isOnTrack(trackOf(position.options), place) &&
    !isProtected(position.options, colour, place) &&
    !isInBlockade(position, colour, place)
  );
}
