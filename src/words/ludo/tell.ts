import type { TFunction } from 'i18next';
import type { Shown } from '../../presenter/presenterState.ts';
import type { GameSetup } from '../../referee/update.ts';
import type { Seat } from '../../rules/ludo/board.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { stateBefore } from '../../rules/ludo/lookBack.ts';
import type { LudoEvent } from '../../rules/ludo/state.ts';
import { isSettled, trackOf } from '../../rules/ludo/track.ts';
import { TRIES } from '../../rules/ludo/tries.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import { seatName } from '../wording.ts';
import { countByColour, getsHome } from './moveWords.ts';
import { explainStuck, tellDuties, tellHeldBack, tellSpared } from './reasons.ts';

type EventOf<Type> = Extract<LudoEvent, { type: Type }>;

function tellMove(t: TFunction, setup: GameSetup, view: LudoView, move: EventOf<'moved'>): string[] {
  const { by, colour, kind, from, to, count, captures } = move;
  const nameOf = (seat: Seat): string => seatName(t, setup, seat);
  const name = nameOf(by);
  const before = stateBefore(move, view);
  return [
    t(`ludo.told.${getsHome(trackOf(view.options), move) ? 'house' : kind}`, { name, count }),
    ...(kind === 'walk' && to - from < count ? [t('ludo.why.higherCounts', { count: to - from })] : []),
    ...countByColour(captures).map(({ colour, count }) =>
      t('ludo.told.captured', { name, owner: nameOf(colour), count }),
    ),
    ...tellSpared(t, view, move, nameOf),
    // Nobody wonders why a computer had no other move, and a round of such reasons is a wall of text.
    ...(setup.seats[by]?.level ? [] : [...tellDuties(t, before), ...tellHeldBack(t, before, colour, from)]),
  ];
}

function tellPass(t: TFunction, name: string, view: LudoView, pass: EventOf<'passed'>): string[] {
  const { colour, why, attempt } = pass;
  if (why === 'declined') {
    return [t('ludo.told.declined', { name })];
  }
  if (attempt) {
    return [t(attempt < TRIES ? 'ludo.told.noSixYet' : 'ludo.told.noSix', { name })];
  }
  const places = view.pawns[colour];
  const place = Math.max(...places.filter((own) => !isSettled(trackOf(view.options), places, own)));
  return [
    t('ludo.told.stuck', { name }),
    explainStuck(t, view, colour, { pawn: places.indexOf(place), place, rule: why }),
    ...tellHeldBack(t, stateBefore(pass, view), colour, place),
  ];
}

function tellEvent(t: TFunction, setup: GameSetup, view: LudoView, event: LudoEvent): string[] {
  switch (event.type) {
    case 'rolled': {
      const [first = 0, second = 0] = event.dice;
      const name = seatName(t, setup, event.by);
      return [t(second ? 'ludo.told.rolledTwo' : 'ludo.told.rolledOne', { name, first, second })];
    }
    case 'moved':
      return tellMove(t, setup, view, event);
    case 'passed':
      return tellPass(t, seatName(t, setup, event.by), view, event);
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
  return (events.length > 0 ? events : lying).flatMap((event) => tellEvent(t, setup, view, event));
}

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
