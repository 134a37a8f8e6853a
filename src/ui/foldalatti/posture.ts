import type { SessionState } from '../../match/sessionState.ts';
import { type Colour, opponentOf } from '../../rules/foldalatti/bores.ts';
import { HOLES } from '../../rules/foldalatti/holes.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import type { Handling, OnBlock } from './handling.ts';

export function isEmpty(view: BlockView): boolean {
  return HOLES.every((hole) => view.bores[hole].length === 0);
}

export function isTipped({ view, shown, secret, holding }: SessionState<OnBlock>, handling: Handling): boolean {
  const isShown = shown.view === view;
  const looked = isShown && shown.events.some(({ type }) => type === 'looked');
  const ended = isShown && Boolean(view.standing?.ending) && !isEmpty(view);
  if (secret) {
    return Boolean(view.standing?.verdict);
  }
  return handling.tipped ?? (holding || looked || ended);
}

/** The colour of the next push; null where none is due. */
export function nextColour(view: BlockView, handling: Handling): Colour | null {
  const { standing, latestPush } = view;
  if (standing && standing.toMove !== 'solo') {
    return standing.phase === 'turn' ? standing.toMove : null;
  }
  if (handling.colour !== 'inTurn') {
    return handling.colour;
  }
  return latestPush && !standing ? opponentOf(latestPush.colour) : 'red';
}

export function isRodOffered({ legal, busy }: SessionState<OnBlock>, handling: Handling): boolean {
  return legal.includes('rod') || (handling.rematch && !busy);
}
