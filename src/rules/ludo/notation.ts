import { SIX } from './board.ts';
import { TRACKS } from './track.ts';

export type ParsedMove =
  | { readonly type: 'roll'; readonly dice: readonly number[] }
  | { readonly type: 'walk'; readonly from: number; readonly count: number }
  | { readonly type: 'enter' }
  | { readonly type: 'pass' };

export const FACES: readonly number[] = [1, 2, 3, 4, 5, SIX];

export function makeRoll(dice: readonly number[]): string {
  return `roll:${dice.join(',')}`;
}

export function makeWalk(from: number, count: number): string {
  return `${from}+${count}`;
}

function everyMove(): Map<string, ParsedMove> {
  const moves = new Map<string, ParsedMove>([
    ['enter', { type: 'enter' }],
    ['pass', { type: 'pass' }],
  ]);
  for (const dice of FACES.flatMap((first) => [[first], ...FACES.map((second) => [first, second])])) {
    moves.set(makeRoll(dice), { type: 'roll', dice });
  }
  const farthest = Math.max(...Object.values(TRACKS).map(({ last }) => last));
  for (let from = 0; from <= farthest; from += 1) {
    for (let count = 1; count <= 2 * SIX; count += 1) {
      moves.set(makeWalk(from, count), { type: 'walk', from, count });
    }
  }
  return moves;
}

const MOVES: ReadonlyMap<string, ParsedMove> = everyMove();

export function parseMove(move: string): ParsedMove | undefined {
  return MOVES.get(move);
}
