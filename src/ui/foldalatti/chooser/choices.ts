import type { TFunction } from 'i18next';
import * as v from 'valibot';
import { drawLot } from '../../../device/chance.ts';
import { isSameJson, remembered } from '../../../device/storage.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { HOLES } from '../../../rules/foldalatti/holes.ts';
import { MODE_NAMES, MODES } from '../../../rules/foldalatti/modes.ts';
import { MOST_SHAPES, PEGS, readBlockOptions, TURN_LIMIT } from '../../../rules/foldalatti/options.ts';
import { type Pattern, THREE_IN_A_ROW } from '../../../rules/foldalatti/patterns.ts';
import type { Problem } from '../../../rules/record/problem.ts';
import { FORMAT, type GameRecord } from '../../../rules/record/record.ts';
import { describeProblem } from '../../../words/describeProblem.ts';
import { chosenSeatSchema, startWithSeats } from '../../screens/online/entry.ts';
import { startGame } from '../../screens/play/openGame.ts';
import { dealPicture, dealSetUp } from '../newGame.ts';

/** From easy to hard: fewer placements, then more pegs. */
export const PATTERN_NAMES = ['pair', 'corner', 'row', 'square', 'corners', 'cross', 'horseshoe'] as const;

export const READY_PATTERNS: Readonly<Record<(typeof PATTERN_NAMES)[number], Pattern>> = {
  pair: [['a1', 'b1']],
  corner: [['a1', 'b1', 'a2']],
  row: THREE_IN_A_ROW,
  square: [['a1', 'b1', 'a2', 'b2']],
  corners: [['a1', 'c1', 'a3', 'c3']],
  cross: [['b1', 'a2', 'b2', 'c2', 'b3']],
  horseshoe: [['a3', 'a2', 'a1', 'b1', 'c1', 'c2', 'c3']],
};

/** Whatever is typed or drawn is kept, valid or not; Start says what is wrong with it. A newcomer gets the easiest game. */
const choices = v.object({
  mode: v.fallback(v.picklist(MODE_NAMES), 'capture'),
  view: v.fallback(v.picklist(['memory', 'open']), 'open'),
  red: v.fallback(chosenSeatSchema, {}),
  black: v.fallback(chosenSeatSchema, { level: 1 }),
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

export function patternOf({ pattern, ownShapes }: Pick<Choices, 'pattern' | 'ownShapes'>): Pattern {
  return pattern === 'own' ? ownShapes : READY_PATTERNS[pattern];
}

function goalOf({ goal, ownPicture }: Choices): string {
  return { dealt: dealPicture(), own: ownPicture, same: 'same', mirror: 'mirror' }[goal];
}

/** The options that the mode can use, less those that have their default. */
export function optionsOf(choices: Choices): GameRecord['options'] {
  const { mode, noRepeat, turning } = choices;
  const defaults = readBlockOptions({ mode });
  const chosen = {
    mode,
    noRepeat,
    turning,
    pegs: Number(choices.pegs),
    turnLimit: Number(choices.turnLimit),
    pattern: patternOf(choices),
    goal: goalOf(choices),
  };
  const changed = MODES[mode].options.filter(
    (option) => !defaults.ok || !isSameJson(chosen[option], defaults.value[option]),
  );
  return { mode, ...Object.fromEntries(changed.map((option) => [option, chosen[option]])) };
}

export function describeWrongOption(t: TFunction, problem: Problem): string {
  const option = (['pegs', 'turnLimit', 'pattern', 'goal'] as const).find(
    (name) => 'option' in problem && problem.option === name,
  );
  return option
    ? t(`block.chooser.wrong.${option}`, { ...(option === 'pegs' ? PEGS : TURN_LIMIT) })
    : describeProblem(t, problem);
}

export function startChosenGame(choices: Choices): Promise<boolean> {
  const { mode, view, red, black, setUp } = choices;
  const record: GameRecord = { format: FORMAT, game: 'foldalatti', options: optionsOf(choices), view, moves: [] };
  return MODES[mode].solo
    ? startGame(record, setUp === 'dealt' ? dealSetUp() : [])
    : startWithSeats({ ...record, first: drawLot(COLOURS), seats: { red, black } });
}
