import { type Action, type Answer, isInPlay, type PlainRefusal, type Refused } from '../../online/protocol.ts';
import type { Entry } from './entries.ts';
import { hashOf } from './keys.ts';
import type { OnlineGame } from './onlineGame.ts';
import type { Request } from './requests.ts';
import { isBorrowed, mayReclaim, type Seat } from './seating.ts';
import type { Waiting } from './waiting.ts';

/** What to add to the log. An action that has been done already adds nothing, so that each can be sent again. */
export type Decision = Answer<{ entry: Entry | null }>;
export type LoggedAction = Exclude<Action, { type: 'react' | 'rematch' }>;
type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export const DONE_ALREADY: Decision = { ok: true, entry: null };
/** In milliseconds. A device that was turned down cannot pester the table, and a no by mistake locks nobody out. */
const REST_AFTER_REFUSAL = 10 * 60_000;

export function refuse(why: PlainRefusal): Refused {
  return { ok: false, why };
}

export function add(entry: Entry): Decision {
  return { ok: true, entry };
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

function decideNaming({ started, toMove }: OnlineGame, seat: Seat, { name, draft }: ActionOf<'name'>): Decision {
  if ((seat.name ?? '') === name) {
    return DONE_ALREADY;
  }
  const isLate = toMove === null || seat.isNameFinal || (started && (draft || name === ''));
  return isLate ? refuse('late') : add({ type: 'named', seat: seat.seat, name });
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
  if (seat.key === key && isBorrowed(seat)) {
    return refuse('borrowedSeat');
  }
  const isAllowed = !game.started && game.toMove !== null && seat.key && [seat.key, game.seating.inviter].includes(key);
  return isAllowed ? add({ type: 'freed', seat: seat.seat }) : refuse('notAllowed');
}

function decideResigning(game: OnlineGame, { seat, holder }: Seat, left?: boolean): Decision {
  if (holder === 'resigned' || (game.toMove === null && game.record.resigned === seat)) {
    return DONE_ALREADY;
  }
  if (game.toMove === null || game.hasFinished(seat)) {
    return refuse('late');
  }
  return game.seating.isComplete ? add({ type: 'resigned', seat, left }) : refuse('seatsFree');
}

function decideTakingBack(game: OnlineGame, { seat, holder }: Seat): Decision {
  if (holder === 'person') {
    return DONE_ALREADY;
  }
  return holder === 'standIn' && game.toMove !== null ? add({ type: 'takenBack', seat }) : refuse('notAllowed');
}

function decideAsking({ seating, requests, toMove }: OnlineGame, key: string, seat: Seat): Decision {
  const earlier = requests.latestOf(key);
  if (seat.key === key || (earlier?.state === 'waiting' && earlier.seat === seat.seat)) {
    return DONE_ALREADY;
  }
  if (toMove === null || !isInPlay(seat)) {
    return refuse('late');
  }
  if (seating.heldBy(key).length > 0 || mayReclaim(seat, key)) {
    return refuse('notAllowed');
  }
  return Date.now() < (earlier?.refusedAt ?? 0) + REST_AFTER_REFUSAL
    ? refuse('refusedLately')
    : add({ type: 'asked', seat: seat.seat, request: requests.drawNumber(), key });
}

/** A seat's holder may always answer for it, and another player while it is unattended. A borrowed seat gives no say. */
export function mayAnswer({ seating, toMove }: OnlineGame, key: string, request: Request, waiting: Waiting): boolean {
  const seat = seating.named(request.seat);
  const own = seating.heldBy(key).filter((held) => isInPlay(held) && !isBorrowed(held));
  return seat !== undefined && toMove !== null && own.length > 0 && (own.includes(seat) || waiting.isUnattended(seat));
}

function decideAnswering(game: OnlineGame, key: string, action: ActionOf<'answer'>, waiting: Waiting): Decision {
  const asked = game.requests.numbered(action.request);
  const seat = game.seating.named(asked?.seat ?? '');
  if (!asked || !seat) {
    return refuse('late');
  }
  if (asked.state !== 'waiting') {
    return (asked.state === 'granted') === action.yes ? DONE_ALREADY : refuse('late');
  }
  const about = { seat: seat.seat, request: asked.number };
  if (asked.key === key && !action.yes) {
    return add({ type: 'withdrawn', ...about });
  }
  if (!mayAnswer(game, key, asked, waiting)) {
    return refuse(game.seating.heldBy(key).some(isBorrowed) ? 'borrowedSeat' : 'notAllowed');
  }
  if (!action.yes) {
    return add({ type: 'refused', ...about, at: Date.now() });
  }
  return seat.key === key && !isBorrowed(seat)
    ? add({ type: 'given', ...about, key: asked.key })
    : add({ type: 'lent', ...about, key: asked.key, seen: seat.seen });
}

function decideNudging({ seating }: OnlineGame, key: string, seat: Seat, waiting: Waiting): Decision {
  if (!seating.playsBeside(key, seat)) {
    return refuse('notAllowed');
  }
  const state = waiting.stateOf(seat);
  if (state === null) {
    return refuse('late');
  }
  return state === 'nudged' ? DONE_ALREADY : add({ type: 'nudged', seat: seat.seat });
}

export function mayReplace({ seating }: OnlineGame, key: string, seat: Seat, waiting: Waiting): boolean {
  return seating.playsBeside(key, seat) && waiting.isReplaceable(seat);
}

/** Whether the holder of this key may do this now. It changes nothing. */
export function decide(game: OnlineGame, key: string, action: LoggedAction, waiting: Waiting): Decision {
  if (action.type === 'move') {
    return decideMove(game, key, action);
  }
  if (action.type === 'sit') {
    return decideTakingSeat(game, key, action);
  }
  if (action.type === 'redeem') {
    return decideRedeeming(game, key, hashOf(action.ticket));
  }
  if (action.type === 'answer') {
    return decideAnswering(game, key, action, waiting);
  }
  const seat = game.seating.named(action.seat);
  if (!seat) {
    return refuse('noSuchSeat');
  }
  const ifOwn = (decision: Decision): Decision => (seat.key === key ? decision : refuse('notYourSeat'));
  const ifOwner = (decision: Decision): Decision => ifOwn(isBorrowed(seat) ? refuse('borrowedSeat') : decision);
  switch (action.type) {
    case 'ask':
      return decideAsking(game, key, seat);
    case 'nudge':
      return decideNudging(game, key, seat, waiting);
    case 'thinking':
      return ifOwn(waiting.stateOf(seat) ? add({ type: 'thinking', seat: seat.seat }) : DONE_ALREADY);
    case 'free':
      return decideFreeing(game, key, seat);
    case 'handOver':
      if (seat.holder === 'standIn') {
        return DONE_ALREADY;
      }
      return mayReplace(game, key, seat, waiting) ? add({ type: 'handedOver', seat: seat.seat }) : refuse('notAllowed');
    case 'name':
      return ifOwn(decideNaming(game, seat, action));
    case 'offer':
      return ifOwner(add({ type: 'offered', seat: seat.seat, ticket: hashOf(action.ticket) }));
    case 'resign':
      return ifOwner(decideResigning(game, seat, action.leaves));
    case 'takeBack':
      return mayReclaim(seat, key) && game.toMove !== null
        ? add({ type: 'reclaimed', seat: seat.seat })
        : ifOwn(decideTakingBack(game, seat));
  }
}
