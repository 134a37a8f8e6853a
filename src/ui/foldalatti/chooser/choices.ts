import * as v from 'valibot';
import { remembered } from '../../../device/storage.ts';
import { HOLES } from '../../../rules/foldalatti/holes.ts';
import { MODE_NAMES } from '../../../rules/foldalatti/modes.ts';
import { MOST_SHAPES, PEGS, TURN_LIMIT } from '../../../rules/foldalatti/options.ts';
import { chosenSeatSchema } from '../../games/chosenSeats.ts';
import { PATTERN_NAMES } from './readyPatterns.ts';

/** Whatever is typed or drawn is kept, valid or not; Start says what is wrong with it. */
const choices = v.object({
  mode: v.fallback(v.picklist(MODE_NAMES), 'capture'),
  view: v.fallback(v.picklist(['memory', 'open']), 'memory'),
  red: v.fallback(chosenSeatSchema, {}),
  black: v.fallback(chosenSeatSchema, {}),
  noRepeat: v.fallback(v.boolean(), false),
  turning: v.fallback(v.boolean(), false),
  pegs: v.fallback(v.string(), String(PEGS.usual)),
  turnLimit: v.fallback(v.string(), String(TURN_LIMIT.usual)),
  pattern: v.fallback(v.picklist([...PATTERN_NAMES, 'own']), 'row'),
  ownShapes: v.fallback(v.pipe(v.array(v.array(v.picklist(HOLES))), v.minLength(1), v.maxLength(MOST_SHAPES)), [
    ['a1', 'b1', 'b2'],
  ]),
  goal: v.fallback(v.picklist(['dealt', 'same', 'mirror', 'own']), 'dealt'),
  ownPicture: v.fallback(v.pipe(v.string(), v.regex(/^[rb.]{9}$/)), '.r.rbr.r.'),
  setUp: v.fallback(v.picklist(['dealt', 'own']), 'dealt'),
});

export type Choices = v.InferOutput<typeof choices>;

export const useChoices = remembered<Choices>('blockChoices', choices);
