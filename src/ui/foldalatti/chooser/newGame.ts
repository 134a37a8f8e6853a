import { drawLot } from '../../../device/chance.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import { readBlockOptions } from '../../../rules/foldalatti/options.ts';
import type { Pattern } from '../../../rules/foldalatti/patterns.ts';
import { FORMAT, type GameRecord } from '../../../rules/record/record.ts';
import { startWithSeats } from '../../games/chosenSeats.ts';
import { startGame } from '../../games/openGame.ts';
import { dealPicture, dealSetUp } from '../deal.ts';
import type { Choices } from './choices.ts';
import { READY_PATTERNS } from './readyPatterns.ts';

export function patternOf({ pattern, ownShapes }: Choices): Pattern {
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
    (option) => !defaults.ok || JSON.stringify(chosen[option]) !== JSON.stringify(defaults.value[option]),
  );
  return { mode, ...Object.fromEntries(changed.map((option) => [option, chosen[option]])) };
}

export function startChosenGame(choices: Choices): Promise<boolean> {
  const { mode, view, red, black, setUp } = choices;
  const record: GameRecord = { format: FORMAT, game: 'foldalatti', options: optionsOf(choices), view, moves: [] };
  return MODES[mode].solo
    ? startGame(record, setUp === 'dealt' ? dealSetUp() : [])
    : startWithSeats({ ...record, first: drawLot(COLOURS), seats: { red, black } });
}
