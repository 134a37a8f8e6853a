import type { PresenterState } from '../../presenter/presenterState.ts';
import { type Colour, opponentOf } from '../../rules/foldalatti/bores.ts';
import { HOLES } from '../../rules/foldalatti/holes.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import type { BlockUiState, OnBlock } from './uiState.ts';

export function isEmpty(view: BlockView): boolean {
  return HOLES.every((hole) => view.bores[hole].length === 0);
}

export function isTipped({ view, shown, hidden, holding }: PresenterState<OnBlock>, ui: BlockUiState): boolean {
  const isShown = shown.view === view;
  const looked = isShown && shown.events.some(({ type }) => type === 'looked');
  // Only a game that the underside decided has anything to show there.
  const ended = isShown && Boolean(view.standing?.ending?.counted.under.length) && !isEmpty(view);
  if (hidden) {
    return Boolean(view.standing?.verdict);
  }
  // At the end the cutaway shows more than the underside would.
  const opened = Boolean(view.standing?.ending) && ui.inside === 'cutaway';
  return ui.tipped ?? (!opened && (holding || looked || ended));
}

/** The colour of the next push; null where none is due. */
export function nextColour(view: BlockView, ui: BlockUiState): Colour | null {
  const { standing, latestPush } = view;
  if (standing && standing.toMove !== 'solo') {
    return standing.phase === 'turn' ? standing.toMove : null;
  }
  if (ui.colour !== 'inTurn') {
    return ui.colour;
  }
  const inTurn = latestPush && !standing ? opponentOf(latestPush.colour) : 'red';
  return standing || view.hand[inTurn] > 0 ? inTurn : opponentOf(inTurn);
}

export function isRodOffered({ legal, busy }: PresenterState<OnBlock>, ui: BlockUiState): boolean {
  return legal.includes('rod') || (ui.rematch && !busy);
}
