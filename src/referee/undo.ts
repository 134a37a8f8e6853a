import type { GameTypes } from '../rules/game.ts';
import { goTo, hasComputer, levelToMove, type Match } from './match.ts';
import { moveMadeUnasked, type TurnPolicy } from './turnPolicy.ts';
import type { NoUndo } from './update.ts';

/** Undo and redo stop only where a person has something to decide, and these two say where that is. */
export interface UndoRules<Types extends GameTypes> {
  readonly policy: TurnPolicy<Types>;
  readonly playsForcedMoves: boolean;
}

function waitsForPerson<Types extends GameTypes>(
  match: Match<Types>,
  state: Types['state'],
  { policy, playsForcedMoves }: UndoRules<Types>,
): boolean {
  const midTurn = match.record.view === 'memory' && policy.hiding?.isMidTurn(state);
  return (
    levelToMove(match, state) === undefined && !moveMadeUnasked(policy.forced?.(state), playsForcedMoves) && !midTurn
  );
}

/** How many moves an undo leaves, or why there is none to be had. */
export function undoTarget<Types extends GameTypes>(match: Match<Types>, rules: UndoRules<Types>): number | NoUndo {
  const { game, record, extras, states } = match;
  const latest = (fits: (state: Types['state']) => boolean): number =>
    states.findLastIndex(
      (state, count) =>
        count < record.moves.length && count >= extras.dealt && waitsForPerson(match, state, rules) && fits(state),
    );
  // Against a computer, undoing a mere roll would only play the same moves again.
  // Without dice every turn is a person's own, even the one that fills the last hole.
  const isChoice = (state: Types['state']): boolean =>
    game.legal(state).length > 1 || !(rules.policy.roll || rules.policy.hiding?.isMidTurn(state));
  const choice = hasComputer(record) ? latest(isChoice) : -1;
  const target = choice >= 0 ? choice : latest(() => true);
  if (target < 0 || extras.online) {
    return extras.online ? 'undoOnline' : 'nothingToUndo';
  }
  const { hiding } = rules.policy;
  if (record.view !== 'memory' || !hiding) {
    return target;
  }
  // A second undo in a row would dig up what the first push buried.
  if (extras.undone.length > 0) {
    return 'undoTwice';
  }
  return states.slice(target + 1).every(hiding.revealedNothing) ? target : 'undoWhenHidden';
}

/** How many moves a redo leaves: the next person's move, and all that followed by itself. */
export function redoTarget<Types extends GameTypes>(match: Match<Types>, rules: UndoRules<Types>): number | null {
  const { record, extras } = match;
  const count = record.moves.length;
  if (extras.undone.length === 0 || count < extras.dealt) {
    return null;
  }
  const { states } = goTo(match, count + extras.undone.length);
  const stop = states.findIndex((state, at) => at > count && waitsForPerson(match, state, rules));
  return stop < 0 ? states.length - 1 : stop;
}
