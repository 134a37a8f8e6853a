import type { TFunction } from 'i18next';
import type { Shown } from '../../presenter/presenterState.ts';
import type { GameSetup } from '../../referee/update.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import type { LudoEvent } from '../../rules/ludo/state.ts';
import { countByColour } from './moveWords.ts';
import { tell } from './tell.ts';

/** How many of an event's sentences say what happened. The rest give reasons. */
function factsIn(event: LudoEvent): number {
  switch (event.type) {
    case 'moved':
      return 1 + countByColour(event.captures).length;
    case 'passed':
    case 'finished':
      return 1;
    case 'rolled':
    case 'extraRoll':
    case 'ended':
      return 0;
  }
}

/** A person's move keeps its roll and its reasons. Of a computer's, only what changed on the board is left. */
export function recap(
  t: TFunction,
  setup: GameSetup,
  shown: Shown<LudoTypes>,
  later: readonly Shown<LudoTypes>[],
): string[] {
  if (shown.move?.by === 'person') {
    return tell(t, setup, shown);
  }
  // Only the last of three tries is news.
  const triesAgain = later[0]?.move?.seat === shown.move?.seat && shown.events.some(({ type }) => type === 'passed');
  return triesAgain
    ? []
    : shown.events.flatMap((event) => tell(t, setup, { ...shown, events: [event] }).slice(0, factsIn(event)));
}
