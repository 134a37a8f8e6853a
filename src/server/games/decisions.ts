import type { Action, Answer, PlainRefusal, Refused } from '../../online/protocol.ts';
import type { Entry } from './entries.ts';
import { hashOf } from './keys.ts';
import type { OnlineGame } from './onlineGame.ts';
import type { Seat } from './seating.ts';

/** What to add to the log. An action that has been done already adds nothing, so that each can be sent again. */
export type Decision = Answer<{ entry: Entry | null }>;
export type LoggedAction = Exclude<Action, { type: 'react' | 'rematch' }>;
type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export const DONE_ALREADY: Decision = { ok: true, entry: null };
const PEOPLE_FOR_STAND_IN = 3;

export function refuse(why: PlainRefusal): Refused {
  return { ok: false, why };
}

export function add(entry: Entry): Decision {
  return { ok: true, entry };
}

/** Whether this key may hand a seat that has been away for long enough to a computer. */
export function mayReplace({ seating, toMove }: OnlineGame, key: string, seat: Seat): boolean {
  return (
    toMove !== null &&
    seat.holder === 'person' &&
    seating.isComplete &&
    seating.seats.filter(({ holder }) => holder !== 'computer').length >= PEOPLE_FOR_STAND_IN &&
    seating.heldBy(key).some((own) => own !== seat && own.holder !== 'resigned')
  );
}

function decideMove(game: OnlineGame, key: string, { seat, move, after, id }: ActionOf<'move'>): Decision {
  if (game.idOfMove(after) === id) {
    return DONE_ALREADY;
  }
  if (game.seating.named(seat)?.key !== key) {
    return refuse('notYourSeat');
  }
  if (!game.seating.isComplete) {
    return refuse('seatsFree');
  }
  if (after !== game.record.moves.length) {
    return refuse('late');
  }
  const decided = game.referee.decide(seat, move);
  return decided.ok ? add({ type: 'move', move: decided.value, id }) : { ok: false, ...decided.error };
}

function decideTakingSeat({ seating }: OnlineGame, key: string, { seat: asked, name }: ActionOf<'sit'>): Decision {
  const seat =
    asked === undefined
      ? (seating.heldBy(key)[0] ?? seating.seats.find(({ holder }) => holder === 'free'))
      : seating.named(asked);
  if (!seat) {
    return refuse(asked === undefined ? 'noFreeSeat' : 'noSuchSeat');
  }
  if (seat.key === key) {
    return DONE_ALREADY;
  }
  return seat.holder === 'free' ? add({ type: 'sat', seat: seat.seat, key, name }) : refuse('seatTaken');
}

function decideNaming({ started, toMove }: OnlineGame, seat: Seat, name: string): Decision {
  if ((seat.name ?? '') === name) {
    return DONE_ALREADY;
  }
  return started || toMove === null ? refuse('late') : add({ type: 'named', seat: seat.seat, name });
}

function decideRedeeming({ seating }: OnlineGame, key: string, ticket: string): Decision {
  const seat = seating.seats.find((offered) => offered.ticket === ticket);
  if (seat) {
    return add({ type: 'redeemed', seat: seat.seat, key });
  }
  return seating.heldBy(key).some(({ usedTicket }) => usedTicket === ticket) ? DONE_ALREADY : refuse('usedTicket');
}

function decideFreeing(game: OnlineGame, key: string, seat: Seat): Decision {
  if (seat.holder === 'free') {
    return DONE_ALREADY;
  }
  const isAllowed = !game.started && game.toMove !== null && seat.key && [seat.key, game.seating.inviter].includes(key);
  return isAllowed ? add({ type: 'freed', seat: seat.seat }) : refuse('notAllowed');
}

function decideResigning(game: OnlineGame, { seat, holder }: Seat): Decision {
  if (holder === 'resigned' || (game.toMove === null && game.record.resigned === seat)) {
    return DONE_ALREADY;
  }
  if (game.toMove === null) {
    return refuse('late');
  }
  return game.seating.isComplete ? add({ type: 'resigned', seat }) : refuse('seatsFree');
}

function decideTakingBack(game: OnlineGame, { seat, holder }: Seat): Decision {
  if (holder === 'person') {
    return DONE_ALREADY;
  }
  return holder === 'standIn' && game.toMove !== null ? add({ type: 'takenBack', seat }) : refuse('notAllowed');
}

/** Whether the holder of this key may do this now. It changes nothing. */
export function decide(
  game: OnlineGame,
  key: string,
  action: LoggedAction,
  isLongAway: (seat: string) => boolean,
): Decision {
  if (action.type === 'move') {
    return decideMove(game, key, action);
  }
  if (action.type === 'sit') {
    return decideTakingSeat(game, key, action);
  }
  if (action.type === 'redeem') {
    return decideRedeeming(game, key, hashOf(action.ticket));
  }
  const seat = game.seating.named(action.seat);
  if (!seat) {
    return refuse('noSuchSeat');
  }
  const ifOwn = (decision: Decision): Decision => (seat.key === key ? decision : refuse('notYourSeat'));
  switch (action.type) {
    case 'free':
      return decideFreeing(game, key, seat);
    case 'handOver':
      if (seat.holder === 'standIn') {
        return DONE_ALREADY;
      }
      return mayReplace(game, key, seat) && isLongAway(seat.seat)
        ? add({ type: 'handedOver', seat: seat.seat })
        : refuse('notAllowed');
    case 'name':
      return ifOwn(decideNaming(game, seat, action.name));
    case 'offer':
      return ifOwn(add({ type: 'offered', seat: seat.seat, ticket: hashOf(action.ticket) }));
    case 'resign':
      return ifOwn(decideResigning(game, seat));
    case 'takeBack':
      return ifOwn(decideTakingBack(game, seat));
  }
}
