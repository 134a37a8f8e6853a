import type { TFunction } from 'i18next';
import type { Shown } from '../../presenter/presenterState.ts';
import type { GameSetup } from '../../referee/update.ts';
import type { Seat } from '../../rules/ludo/board.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { mostWanted } from '../../rules/ludo/legal.ts';
import { stateBefore } from '../../rules/ludo/lookBack.ts';
import type { LudoEvent } from '../../rules/ludo/state.ts';
import { getsHome, trackOf } from '../../rules/ludo/track.ts';
import { TRIES } from '../../rules/ludo/tries.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import { seatName } from '../wording.ts';
import { countByColour } from './moveWords.ts';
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
  const place = mostWanted(trackOf(view.options), places);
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

/** How many of an event's sentences say what changed on the board. */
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

function tellOnly(t: TFunction, setup: GameSetup, shown: Shown<LudoTypes>, event: LudoEvent): string[] {
  return tell(t, setup, { ...shown, events: [event] });
}

/** The sentences that the story's pictures stand for: all of a computer's, and a person's but for the reasons. */
export function tellPictured(t: TFunction, setup: GameSetup, shown: Shown<LudoTypes>): string[] {
  return shown.events.flatMap((event) =>
    tellOnly(t, setup, shown, event).slice(
      0,
      shown.move?.by === 'computer' || event.type === 'rolled' ? undefined : factsIn(event),
    ),
  );
}

/** A computer's roll, pass or walk that captures nothing and brings no pawn home. */
export function isPlain({ events, view, move }: Shown<LudoTypes>): boolean {
  const matters = (event: LudoEvent): boolean =>
    event.type === 'moved' && (event.captures.length > 0 || getsHome(trackOf(view.options), event));
  return move?.by === 'computer' && !events.some(matters);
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
  return triesAgain ? [] : shown.events.flatMap((event) => tellOnly(t, setup, shown, event).slice(0, factsIn(event)));
}
