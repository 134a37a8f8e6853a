import type { Hint } from '../players/thinking.ts';
import type { MoveRefusal, Update } from '../referee/update.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';

export type Request =
  /** `after` is the number of moves that the sender had seen, so that a late or doubled press plays nothing. */
  | { readonly type: 'move'; readonly seat: string; readonly move: string; readonly after: number }
  /** This many moves have been shown, and any held view is down. A computer at this device waits for it. */
  | { readonly type: 'shown'; readonly moveCount: number }
  | { readonly type: 'undo' | 'redo' }
  /** Questions. `record` is for a link or a file, and `par` is the fewest moves that solve a game for one. */
  | { readonly type: 'hint' | 'record' | 'par' };

export type Refusal<Rule extends string = string> =
  | MoveRefusal<Rule>
  /** Online, play has not started. */
  | { readonly why: 'seatsFree' }
  /** `late`: the game has moved on. `notAllowed`: the update's `may` says no. `failed`: the computer gave no answer. */
  | { readonly why: 'late' | 'notAllowed' | 'failed' };

/** A question's reply has the field of the question's name. */
export type Reply<Rule extends string = string> =
  | { readonly ok: true; readonly hint?: Hint; readonly record?: GameRecord; readonly par?: number | null }
  | ({ readonly ok: false } & Refusal<Rule>);

/** What is wrong with the connection itself. */
export interface Status {
  /** The latest moves could not be stored. */
  readonly unsaved: boolean;
  /** A computer keeps failing. Sending `shown` tries it again. */
  readonly stalled: boolean;
  /** How often the game has had to go on in a copy, as another tab had taken it elsewhere. */
  readonly copies?: number;
}

export type Message<Types extends GameTypes = GameTypes> =
  | { readonly type: 'update'; readonly update: Update<Types> }
  | { readonly type: 'status'; readonly status: Partial<Status> };

/** All that the page knows of a game, wherever its referee is. Whatever passes through it is plain JSON. */
export interface Connection<Types extends GameTypes = GameTypes> {
  /** The seats that are played here. */
  readonly seats: readonly string[];
  /** The referee is on a server, and other people may play the other seats. */
  readonly isRemote?: boolean;
  /** Never rejects. The update of an accepted move reaches the listeners before the reply does. */
  send(request: Request): Promise<Reply<Types['rule']>>;
  /** The listener gets the latest update at once, and then every message in order. Returns how to stop. */
  subscribe(listener: (message: Message<Types>) => void): () => void;
  close(): void;
}

export function latestUpdate<Types extends GameTypes>(connection: Connection<Types>): Update<Types> {
  const messages: Message<Types>[] = [];
  connection.subscribe((message) => messages.push(message))();
  const latest = messages.findLast((message) => message.type === 'update');
  if (!latest) {
    throw new Error('A connection must give its latest update at once.');
  }
  return latest.update;
}
