import { BORE_DEPTH, type Colour, NO_PEGS } from '../rules/foldalatti/bores.ts';
import { MODES, type Mode } from '../rules/foldalatti/modes.ts';
import { PEGS } from '../rules/foldalatti/options.ts';
import { losesPegs, type Start } from '../rules/foldalatti/start.ts';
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
  return typeof pegs === 'number' ? pegs : PEGS.usual;
}

export function recordOfDraft(draft: Draft): GameRecord {
  const { mode, first } = draft;
  const usable = Object.entries(draft.options).filter(([name]) =>
    MODES[mode].options.some((option) => option === name),
  );
  return {
    format: FORMAT,
    game: 'foldalatti',
    options: { mode, ...Object.fromEntries(usable), start: startOf(draft) },
    ...(!MODES[mode].solo && { first }),
    moves: [],
  };
}
