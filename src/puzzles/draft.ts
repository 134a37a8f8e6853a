import { BORE_DEPTH, type Colour, letterOf, NO_PEGS, opponentOf } from '../rules/foldalatti/bores.ts';
import { byHole, HOLES, holeAt } from '../rules/foldalatti/holes.ts';
import { makePush } from '../rules/foldalatti/legal.ts';
import { MODES, type Mode } from '../rules/foldalatti/modes.ts';
import { PEGS, readBlockOptions } from '../rules/foldalatti/options.ts';
import { losesPegs, type Start } from '../rules/foldalatti/start.ts';
import type { BlockView } from '../rules/foldalatti/view.ts';
import { FORMAT, type GameRecord } from '../rules/record/record.ts';

/** A position that is being edited. It keeps what its mode cannot use, so that trying another mode loses nothing. */
export interface Draft extends Start {
  readonly mode: Mode;
  readonly first: Colour;
  readonly options: GameRecord['options'];
}

/**
 * A bore after a tap on one of its places, which goes from empty to red to black, and round again. Pegs leave no gaps:
 * places above an empty one that is tapped are filled, and only the lowest peg can be taken away.
 */
export function tapped(bore: string, depth: number): string {
  if (depth >= bore.length) {
    return bore.padEnd(Math.min(depth + 1, BORE_DEPTH), 'r');
  }
  const afterBlack = depth === bore.length - 1 ? '' : 'r';
  return bore.slice(0, depth) + (bore[depth] === 'r' ? 'b' : afterBlack) + bore.slice(depth + 1);
}

export function startOf({ mode, holes, lost }: Draft): Start {
  return { holes, lost: losesPegs(mode) ? lost : NO_PEGS };
}

export function pegsOf({ options: { pegs } }: Draft): number {
  return typeof pegs === 'number' && Number.isInteger(pegs) ? pegs : PEGS.usual;
}

/** The mode, and those of the draft's options that it can use. */
export function optionsOfDraft({ mode, options }: Draft): GameRecord['options'] {
  const usable = Object.entries(options).filter(([name]) => MODES[mode].options.some((option) => option === name));
  return { mode, ...Object.fromEntries(usable) };
}

/** A game from its beginning that leads to the draft, if that is an empty block or an opening under way. */
export function openingOfDraft(draft: Draft): GameRecord | null {
  const { holes, lost } = startOf(draft);
  const { opening, solo } = MODES[draft.mode];
  const pushesOf = (colour: Colour): string[] =>
    HOLES.filter((hole) => holes[hole] === letterOf(colour)).map((hole) => makePush(hole, solo ? colour : null));
  const pegCount = Object.values(holes).join('').length;
  const first = pegCount % 2 === 0 ? draft.first : opponentOf(draft.first);
  const [firsts, seconds] = [pushesOf(first), pushesOf(opponentOf(first))];
  const tookTurns = solo || firsts.length - seconds.length === pegCount % 2;
  const isOpening = pegCount < Math.max(opening, 1) && firsts.length + seconds.length === pegCount;
  if (!isOpening || !tookTurns || lost.red + lost.black > 0) {
    return null;
  }
  const moves = solo
    ? [...firsts, ...seconds]
    : firsts.flatMap((push, turn) => [push, ...seconds.slice(turn, turn + 1)]);
  return { format: FORMAT, game: 'foldalatti', options: optionsOfDraft(draft), ...(!solo && { first }), moves };
}

/** A game that starts from the draft. */
export function recordOfDraft(draft: Draft): GameRecord {
  return {
    format: FORMAT,
    game: 'foldalatti',
    options: { ...optionsOfDraft(draft), start: startOf(draft) },
    ...(!MODES[draft.mode].solo && { first: draft.first }),
    moves: [],
  };
}

/** Null for a draft that cannot be played. */
export function playableRecordOf(draft: Draft): GameRecord | null {
  const record = openingOfDraft(draft) ?? recordOfDraft(draft);
  return readBlockOptions(record.options).ok ? record : null;
}

/** The bores as they lie on the table, so that a copy of a turned block looks the same. */
export function holesOf({ bores, facing }: BlockView): Start['holes'] {
  return byHole((place) => bores[holeAt(place, facing)].map((peg) => peg.charAt(0)).join(''));
}

/** What a table shows, with all the options of its game. A block without rules is taken for Capture. */
export function draftOfView(view: BlockView): Draft {
  const { standing, captive, out, latestPush } = view;
  const holes = holesOf(view);
  const afterLatest = latestPush ? opponentOf(latestPush.colour) : 'red';
  if (!standing) {
    return { holes, mode: 'capture', options: {}, lost: NO_PEGS, first: afterLatest };
  }
  const { mode, start: _, ...options } = standing.options;
  const { toMove, phase } = standing;
  const mover = toMove === 'red' || toMove === 'black' ? toMove : afterLatest;
  return {
    holes,
    mode,
    options,
    lost: { red: captive.red + out.red, black: captive.black + out.black },
    first: phase === 'turning' ? opponentOf(mover) : mover,
  };
}
