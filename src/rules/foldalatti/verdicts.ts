import {
  type Bores,
  type Colour,
  holesOnTop,
  holesUnderneath,
  leaderOf,
  NO_PEGS,
  opponentOf,
  type Tally,
  topOf,
  undersideOf,
} from './bores.ts';
import { HOLES, type Hole, mirrorOf } from './holes.ts';
import { findPattern, type Pattern } from './patterns.ts';

/** Some holes on each of the two faces. */
export interface HolesByFace {
  readonly top: readonly Hole[];
  readonly under: readonly Hole[];
}

export const NO_HOLES: HolesByFace = { top: [], under: [] };

/** What tipping the block finds. */
export interface Verdict {
  readonly winner: Colour | 'solved' | null;
  /** For each colour, how many of its pegs count. */
  readonly scores: Tally;
  /** The pegs that count: the winner's, or everybody's where nothing is decided. */
  readonly counted: HolesByFace;
}

export type Judge = (
  bores: Bores,
  looker: Colour,
  options: { readonly pattern: Pattern; readonly goal: string },
) => Verdict;

export const LEAST_ON_EACH_FACE = 3;

function sizeOf(faces: HolesByFace): number {
  return faces.top.length + faces.under.length;
}

function verdictOf(faces: Record<Colour, HolesByFace>, decide: (scores: Tally) => Colour | null): Verdict {
  const scores = { red: sizeOf(faces.red), black: sizeOf(faces.black) };
  const winner = decide(scores);
  const counted = winner
    ? faces[winner]
    : { top: [...faces.red.top, ...faces.black.top], under: [...faces.red.under, ...faces.black.under] };
  return { winner, scores, counted };
}

function byCount(count: (bores: Bores, colour: Colour) => HolesByFace): Judge {
  return (bores) => verdictOf({ red: count(bores, 'red'), black: count(bores, 'black') }, leaderOf);
}

function bothFaces(bores: Bores, colour: Colour): HolesByFace {
  return { top: holesOnTop(bores, colour), under: holesUnderneath(bores, colour) };
}

export const moreUnderneath: Judge = byCount((bores, colour) => ({ top: [], under: holesUnderneath(bores, colour) }));

export const moreOnBothFaces: Judge = byCount(bothFaces);

export const threeOnEachFace: Judge = byCount((bores, colour) => {
  const faces = bothFaces(bores, colour);
  return Math.min(faces.top.length, faces.under.length) >= LEAST_ON_EACH_FACE ? faces : NO_HOLES;
});

function byPattern(onTopToo: boolean): Judge {
  return (bores, looker, { pattern }) => {
    const shownBy = (colour: Colour): HolesByFace => {
      const under = findPattern(pattern, holesUnderneath(bores, colour));
      const top = under && onTopToo ? findPattern(pattern, holesOnTop(bores, colour)) : [];
      return under && top ? { top, under } : NO_HOLES;
    };
    // Ruling: where both colours show the pattern, the one who looked wins.
    const decide = (scores: Tally): Colour | null =>
      [looker, opponentOf(looker)].find((colour) => scores[colour] > 0) ?? null;
    return verdictOf({ red: shownBy('red'), black: shownBy('black') }, decide);
  };
}

export const patternUnderneath: Judge = byPattern(false);
export const patternOnBothFaces: Judge = byPattern(true);

const PICTURE_COLOURS: Readonly<Record<string, Colour>> = { r: 'red', b: 'black' };

/** The colour that Solitaire's goal asks for under a hole, given what shows on top; undefined for "anything". */
export function wantedUnder(goal: string, hole: Hole, topAt: (hole: Hole) => Colour | undefined): Colour | undefined {
  if (goal === 'same' || goal === 'mirror') {
    return topAt(goal === 'same' ? hole : mirrorOf(hole));
  }
  return PICTURE_COLOURS[goal.charAt(HOLES.indexOf(hole))];
}

export const goalMet: Judge = (bores, _looker, { goal }) => {
  const wanted = (hole: Hole): Colour | undefined => wantedUnder(goal, hole, (above) => topOf(bores[above]));
  const asked = HOLES.filter(wanted);
  const met = asked.filter((hole) => undersideOf(bores[hole]) === wanted(hole));
  return { winner: met.length === asked.length ? 'solved' : null, scores: NO_PEGS, counted: { top: [], under: met } };
};
