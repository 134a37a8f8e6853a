import { byHole, HOLES, type Hole } from './holes.ts';

export const COLOURS = ['red', 'black'] as const;
export type Colour = (typeof COLOURS)[number];
export type Tally = Readonly<Record<Colour, number>>;

export const BORE_DEPTH = 3;

/** The pegs in one bore, top first. */
export type Bore = readonly Colour[];
export type Bores = Readonly<Record<Hole, Bore>>;

export const EMPTY_BORES: Bores = byHole(() => []);
export const NO_PEGS: Tally = { red: 0, black: 0 };

export function opponentOf(colour: Colour): Colour {
  return colour === 'red' ? 'black' : 'red';
}

export function addTo(tally: Tally, colour: Colour, count: number): Tally {
  return colour === 'red'
    ? { red: tally.red + count, black: tally.black }
    : { red: tally.red, black: tally.black + count };
}

export function leaderOf(tally: Tally): Colour | null {
  if (tally.red === tally.black) {
    return null;
  }
  return tally.red > tally.black ? 'red' : 'black';
}

export function topOf<Peg>(bore: readonly Peg[]): Peg | undefined {
  return bore[0];
}

/** Only a full bore shows a peg underneath. It is also the peg that the next push drives out. */
export function undersideOf<Peg>(bore: readonly Peg[]): Peg | undefined {
  return bore[BORE_DEPTH - 1];
}

export function shoved([top, middle]: Bore, colour: Colour): Bore {
  if (!top) {
    return [colour];
  }
  return middle ? [colour, top, middle] : [colour, top];
}

export function withPeg(bores: Bores, hole: Hole, colour: Colour): Bores {
  // Spelt out, as spreading a copy of a copy is several times slower.
  const { a1, b1, c1, a2, b2, c2, a3, b3, c3 } = bores;
  const pushed = { a1, b1, c1, a2, b2, c2, a3, b3, c3 };
  pushed[hole] = shoved(bores[hole], colour);
  return pushed;
}

export function holesOnTop(bores: Bores, colour: Colour): Hole[] {
  return HOLES.filter((hole) => topOf(bores[hole]) === colour);
}

export function holesUnderneath(bores: Bores, colour: Colour): Hole[] {
  return HOLES.filter((hole) => undersideOf(bores[hole]) === colour);
}

export function letterOf(colour: Colour): string {
  return colour.charAt(0);
}
