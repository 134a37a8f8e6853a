import type { Settings } from '../device/settings.ts';
import type { GameTypes } from '../rules/game.ts';
import type { Customs } from './customs.ts';
import { goTo, hasComputer, levelToMove, type Match } from './match.ts';

function waitsForPerson<Types extends GameTypes>(
  match: Match<Types>,
  state: Types['state'],
  customs: Customs<Types>,
  settings: Settings,
): boolean {
  const midTurn = match.record.view === 'memory' && customs.isMidTurn?.(state);
  return levelToMove(match, state) === undefined && !customs.forced?.(state, settings) && !midTurn;
}

/** How many moves an undo leaves, or null where there is none to be had. */
export function undoTarget<Types extends GameTypes>(
  match: Match<Types>,
  customs: Customs<Types>,
  settings: Settings,
): number | null {
  const { game, record, margin, states } = match;
  const latest = (fits: (state: Types['state']) => boolean): number =>
    states.findLastIndex(
      (state, count) =>
        count < record.moves.length &&
        count >= margin.dealt &&
        waitsForPerson(match, state, customs, settings) &&
        fits(state),
    );
  // Against a computer, undoing a mere roll would only play the same moves again.
  const choice = hasComputer(record) ? latest((state) => game.legal(state).length > 1) : -1;
  const target = choice >= 0 ? choice : latest(() => true);
  if (target < 0) {
    return null;
  }
  if (record.view !== 'memory' || !customs.isQuiet) {
    return target;
  }
  // A second undo in a row would dig up what the first push buried.
  return margin.undone.length === 0 && states.slice(target + 1).every(customs.isQuiet) ? target : null;
}

/** The match after the next person's move, and all that followed by itself, are played again. */
export function redone<Types extends GameTypes>(
  match: Match<Types>,
  customs: Customs<Types>,
  settings: Settings,
): Match<Types> {
  const count = match.record.moves.length;
  const end = goTo(match, count + match.margin.undone.length);
  const stop = end.states.findIndex((state, at) => at > count && waitsForPerson(match, state, customs, settings));
  return stop < 0 ? end : goTo(match, stop);
}
