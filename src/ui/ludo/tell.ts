import type { TFunction } from 'i18next';
import type { Shown } from '../../presenter/presenterState.ts';
import type { GameSetup } from '../../referee/update.ts';
import { HOUSE } from '../../rules/ludo/board.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import type { LudoEvent, PawnMove } from '../../rules/ludo/state.ts';
import { describeRule } from '../../words/describeProblem.ts';
import { seatName } from '../games/seats.ts';
import { countByColour } from './moveWords.ts';

function tellMove(t: TFunction, name: string, { kind, to, count, captures }: PawnMove): string[] {
  return [
    t(`ludo.told.${to === HOUSE ? 'house' : kind}`, { name, count }),
    ...countByColour(captures).map(({ colour, count }) => t(`ludo.told.captured.${colour}`, { count })),
  ];
}

function tellEvent(t: TFunction, setup: GameSetup, event: LudoEvent): string[] {
  switch (event.type) {
    case 'rolled': {
      const [first = 0, second = 0] = event.dice;
      const name = seatName(t, setup, event.by);
      return [t(second ? 'ludo.told.rolledTwo' : 'ludo.told.rolledOne', { name, first, second })];
    }
    case 'moved':
      return tellMove(t, seatName(t, setup, event.by), event);
    case 'passed': {
      const name = seatName(t, setup, event.by);
      return event.why === 'declined'
        ? [t('ludo.told.declined', { name })]
        : [t('ludo.told.stuck', { name }), describeRule(t, 'ludo', event.why)];
    }
    case 'extraRoll':
      return [t(`ludo.told.extraRoll.${event.why}`)];
    case 'finished':
      return [t(`ludo.told.finished.${event.colour}`)];
    case 'ended':
      // The prompt names the winner, and does so after a reload too.
      return [];
  }
}

export function tell(t: TFunction, setup: GameSetup, { events, view, moveCount }: Shown<LudoTypes>): string[] {
  if (moveCount === 0 && view.toMove) {
    return [t('page.starts', { name: seatName(t, setup, view.toMove) })];
  }
  // After a reload or an undo, the roll that lies on the table is still news.
  const lying: LudoEvent[] =
    view.phase === 'move' && view.toMove
      ? [{ type: 'rolled', by: view.toMove, dice: view.dice.map(({ value }) => value) }]
      : [];
  return (events.length > 0 ? events : lying).flatMap((event) => tellEvent(t, setup, event));
}
