import * as v from 'valibot';
import { remembered } from '../../../device/storage.ts';
import type { Draft } from '../../../puzzles/draft.ts';
import { COLOURS, NO_PEGS } from '../../../rules/foldalatti/bores.ts';
import { byHole } from '../../../rules/foldalatti/holes.ts';
import { MODE_NAMES } from '../../../rules/foldalatti/modes.ts';
import { PEGS } from '../../../rules/foldalatti/options.ts';

const bore = v.pipe(v.string(), v.regex(/^[rb]{0,3}$/));
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(PEGS.most));

/** As after an opening, so that the first position is one that can be played. */
const OPENED = { a1: 'r', b1: 'b', c1: 'r', a2: 'b', b2: 'r', c2: 'b', a3: 'r', b3: 'b', c3: 'b' };

const draft = v.object({
  mode: v.fallback(v.picklist(MODE_NAMES), 'capture'),
  holes: v.fallback(v.object(byHole(() => bore)), OPENED),
  lost: v.fallback(v.object({ red: count, black: count }), NO_PEGS),
  first: v.fallback(v.picklist(COLOURS), 'red'),
  options: v.fallback(v.record(v.string(), v.unknown()), {}),
  question: v.fallback(v.string(), ''),
});

/** The editor's position outlives the page, as setting one up takes a while. */
export const useDraft = remembered<Draft & { readonly question: string }>('editor', draft);
