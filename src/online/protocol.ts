// What passes over the socket. The server checks everything that it receives against server/games/schemas.ts.
import type { MoveRefusal, Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';
import type { Problem } from '../rules/record/problem.ts';
import type { GameRecord } from '../rules/record/record.ts';

/** Raise it with any change to the messages, or to the rules, that an older page would misread. */
export const PROTOCOL = 1;

/** Below the site's own address. */
export const SOCKET_PATH = 'socket.io/';
export const MOST_MESSAGE_BYTES = 256 * 1024;
export const MOST_PEEKS = 50;

export const REACTIONS = ['hello', 'wellPlayed', 'oops', 'wow', 'thinking', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const SEAT_ACTIONS = ['free', 'ask', 'nudge', 'thinking', 'handOver', 'takeBack'] as const;
export type SeatActionType = (typeof SEAT_ACTIONS)[number];

export type Action =
  /** `after` is the number of moves before this one. A repeated `id` gets the same answer, and plays nothing. */
  | { readonly type: 'move'; readonly seat: string; readonly move: string; readonly after: number; readonly id: string }
  /** Without a seat, the first that is free. */
  | { readonly type: 'sit'; readonly seat?: string; readonly name?: string }
  /** Once play has started, only once, or a name would be a way to chat. A `draft` is still being typed, and never uses that up. */
  | { readonly type: 'name'; readonly seat: string; readonly name: string; readonly draft?: boolean }
  /** `offer` lets whoever holds the ticket `redeem` it, once, for the seat. */
  | { readonly type: 'offer'; readonly seat: string; readonly ticket: string }
  | { readonly type: 'redeem'; readonly ticket: string }
  /** `takeBack` is from a computer that stands in, or from a device that somebody else let in. `thinking` answers a `nudge`. */
  | { readonly type: SeatActionType; readonly seat: string }
  /** A device that `leaves` forgets its key, so a rematch keeps no seat for it. */
  | { readonly type: 'resign'; readonly seat: string; readonly leaves?: boolean }
  /** A no to one's own request withdraws it. */
  | { readonly type: 'answer'; readonly request: number; readonly yes: boolean }
  | { readonly type: 'rematch' }
  | { readonly type: 'react'; readonly reaction: Reaction };

export type LimitName =
  | 'messageBytes'
  | 'messages'
  | 'reactions'
  | 'newGames'
  | 'storedBytes'
  | 'connections'
  | 'watchers'
  | 'seatChanges'
  | 'requests'
  | 'computerGames'
  | 'tableGames';

export type PlainRefusal =
  | 'late'
  | 'notAllowed'
  | 'badMessage'
  | 'oldClient'
  | 'oldServer'
  | 'notOpen'
  | 'noGame'
  | 'oneSeat'
  | 'noSuchSeat'
  | 'seatTaken'
  | 'noFreeSeat'
  | 'notYourSeat'
  | 'seatsFree'
  | 'usedTicket'
  | 'borrowedSeat'
  | 'refusedLately'
  | 'storage';

export type OnlineRefusal =
  | MoveRefusal
  | { readonly why: PlainRefusal }
  | { readonly why: 'limit'; readonly limit: LimitName; readonly most: number }
  | { readonly why: 'badRecord'; readonly problem: Problem };

export type Refused = { readonly ok: false } & OnlineRefusal;
export type Answer<Value extends object = object> = ({ readonly ok: true } & Value) | Refused;

/** The latest thing that has happened to a seat. */
export interface SeatNews {
  /** Later news of the game has a higher number. */
  readonly number: number;
  readonly what:
    | 'asked'
    | 'refused'
    | 'letIn'
    | 'reclaimed'
    | 'moved'
    | 'freed'
    | 'resigned'
    | 'thinking'
    | 'handedOver'
    | 'takenBack';
  /** As it was, since a seat that is freed loses it. */
  readonly name: string | null;
}

export interface SeatState {
  readonly seat: string;
  readonly name: string | null;
  /** `standIn` is a person's seat that a computer plays until its owner is back; `resigned` is one given up for good. */
  readonly holder: 'free' | 'person' | 'computer' | 'standIn' | 'resigned';
  readonly here: boolean;
  readonly mine: boolean;
  /** This viewer may hand the seat to a computer. */
  readonly replaceable: boolean;
  /** It has been to move for long, and may have been nudged since. */
  readonly waitedFor: 'idle' | 'nudged' | null;
  /** It has its place while the others play on, and so has nothing to resign. */
  readonly hasFinished: boolean;
  /** Its device got it by another player's yes, and so can play but no more. */
  readonly borrowed: boolean;
  /** This viewer had it before it was borrowed, and can take it back. */
  readonly reclaimable: boolean;
  readonly mayName: boolean;
  readonly news: SeatNews | null;
}

/** A person's seat, though a computer may be standing in. */
export function isInPlay({ holder }: Pick<SeatState, 'holder'>): boolean {
  return holder === 'person' || holder === 'standIn';
}

/** Whether another player may let someone into it. One that a computer stands in for was away or idle, and has not come back. */
export function isUnattended(seat: Pick<SeatState, 'holder' | 'here' | 'waitedFor'>): boolean {
  return isInPlay(seat) && (!seat.here || seat.holder === 'standIn' || seat.waitedFor !== null);
}

/** A device asks for a seat. Its `number` is on both screens, so that a family can check it by telephone. */
export interface SeatRequest {
  readonly number: number;
  readonly seat: string;
  /** A request has `lapsed` when its seat has gone to someone else, or newer ones have crowded it out. */
  readonly state: 'waiting' | 'granted' | 'refused' | 'withdrawn' | 'lapsed';
}

/** Who is at the table, as one viewer may know it. */
export interface Roster {
  readonly seats: readonly SeatState[];
  readonly watchers: number;
  readonly isInviter: boolean;
  /** A move has been made since the invitation. */
  readonly started: boolean;
  /** The seat that this viewer's ticket would move here. */
  readonly offered: string | null;
  /** The requests that this viewer may answer, newest first. */
  readonly requests: readonly SeatRequest[];
  readonly ownRequest: SeatRequest | null;
  readonly rematch: { readonly game: string; readonly by: string } | null;
  /** Somebody's move could not be stored just now. */
  readonly storageDown: boolean;
}

/** An update as it is sent. After a move, the receiver already has the set-up, and adds the move to its own record. */
export type SentUpdate<Types extends GameTypes = GameTypes> = Omit<Update<Types>, 'setup' | 'record'> & {
  readonly whole?: Pick<Update<Types>, 'setup' | 'record'> & { readonly latestMove: string | null };
  /** In place of `whole`, where only the players have changed. */
  readonly players?: Update<Types>['setup']['seats'];
  /** The game has gone further, and the updates for that follow at once. */
  readonly behind?: true;
};

/** Every device makes up its own key for a game, so that no answer that gets lost can cost it a seat. */
export interface Visit {
  readonly game: string;
  readonly key: string;
  /** The number of moves that this device has had already. */
  readonly have?: number;
  readonly ticket?: string;
  /** Somebody is there who can be nudged. A program, such as `join`, is never idle while it is connected. */
  readonly nudgeable?: boolean;
  /** It has come to ask for a seat, and so gets past a full gallery of watchers. */
  readonly asks?: boolean;
  /** It understands an update's `players`, and so need not be sent the record again. */
  readonly keepsRecord?: boolean;
}

export interface Creation {
  readonly record: GameRecord;
  readonly key: string;
  /** The seats that the inviter takes. */
  readonly seats: readonly string[];
}

/** Enough of a game for a list. Null is a game that is gone. */
export type Peek = (Pick<Update, 'setup' | 'view' | 'toMove' | 'moveCount'> & { readonly company: Roster }) | null;

export interface ClientEvents {
  create(creation: Creation, answer: (answer: Answer<{ game: string }>) => void): void;
  open(visit: Visit, answer: (answer: Answer) => void): void;
  act(action: Action, answer: (answer: Answer) => void): void;
  peek(visits: readonly Visit[], answer: (answer: Answer<{ games: Peek[] }>) => void): void;
  ping(nothing: null, answer: (answer: Answer) => void): void;
  /** In a hidden game: this many moves have been shown, and will not be sent again. */
  seen(moveCount: number): void;
}

export interface ServerEvents<Types extends GameTypes = GameTypes> {
  update(update: SentUpdate<Types>): void;
  company(company: Roster): void;
  reaction(seat: string, reaction: Reaction): void;
  /** The game has been removed. */
  gone(): void;
}
