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

export type Action =
  /** `after` is the number of moves before this one. A repeated `id` gets the same answer, and plays nothing. */
  | { readonly type: 'move'; readonly seat: string; readonly move: string; readonly after: number; readonly id: string }
  /** Without a seat, the first that is free. */
  | { readonly type: 'sit'; readonly seat?: string; readonly name?: string }
  /** Only until play starts, or a name would be a way to chat. */
  | { readonly type: 'name'; readonly seat: string; readonly name: string }
  /** `offer` lets whoever holds the ticket `redeem` it, once, for the seat. */
  | { readonly type: 'offer'; readonly seat: string; readonly ticket: string }
  | { readonly type: 'redeem'; readonly ticket: string }
  | { readonly type: 'free' | 'resign' | 'handOver' | 'takeBack'; readonly seat: string }
  | { readonly type: 'rematch' }
  | { readonly type: 'react'; readonly reaction: Reaction };

export type LimitName =
  | 'messageBytes'
  | 'messages'
  | 'reactions'
  | 'newGames'
  | 'connections'
  | 'watchers'
  | 'seatChanges'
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
  | 'storage';

export type OnlineRefusal =
  | MoveRefusal
  | { readonly why: PlainRefusal }
  | { readonly why: 'limit'; readonly limit: LimitName; readonly most: number }
  | { readonly why: 'badRecord'; readonly problem: Problem };

export type Refused = { readonly ok: false } & OnlineRefusal;
export type Answer<Value extends object = object> = ({ readonly ok: true } & Value) | Refused;

export interface SeatState {
  readonly seat: string;
  readonly name: string | null;
  /** `standIn` is a person's seat that a computer plays until its owner is back; `resigned` is one given up for good. */
  readonly holder: 'free' | 'person' | 'computer' | 'standIn' | 'resigned';
  readonly here: boolean;
  readonly mine: boolean;
  /** This viewer may hand the seat to a computer. */
  readonly replaceable: boolean;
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
  readonly rematch: { readonly game: string; readonly by: string } | null;
  /** Somebody's move could not be stored just now. */
  readonly storageDown: boolean;
}

/** An update as it is sent. After a move, the receiver already has the set-up, and adds the move to its own record. */
export type SentUpdate<Types extends GameTypes = GameTypes> = Omit<Update<Types>, 'setup' | 'record'> & {
  readonly whole?: Pick<Update<Types>, 'setup' | 'record'> & { readonly latestMove: string | null };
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
