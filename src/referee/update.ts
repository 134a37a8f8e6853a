import type { GameId, GameTypes } from '../rules/game.ts';
import type { GameRecord, Occupant } from '../rules/record/record.ts';
import type { ForcedMove, Showing } from './turnPolicy.ts';

/** What is being played, and by whom. Everybody at the table knows it. */
export interface GameSetup<Types extends GameTypes = GameTypes> {
  readonly game: GameId;
  readonly options: Types['options'];
  /** Every seat, in playing order. */
  readonly seats: Readonly<Record<string, Occupant>>;
  /** Null in a game with a single seat. */
  readonly first: string | null;
  /** As in the record: `memory` is a hidden game. Null where the record does not say. */
  readonly view: 'memory' | 'open' | null;
  /** How many of the first moves are dealt. */
  readonly dealt: number;
}

/** Who made a move. */
export type Mover = 'person' | 'computer' | 'dealer';

export interface MadeMove<Types extends GameTypes = GameTypes> {
  /** As the record writes it, such as `roll:4`. */
  readonly text: string;
  readonly seat: Types['seat'];
  readonly by: Mover;
  /** It was a forced move that nobody waits for. */
  readonly instant?: boolean;
}

export interface Permissions {
  readonly undo: boolean;
  readonly redo: boolean;
  readonly hint: boolean;
  readonly replay: boolean;
  readonly share: boolean;
}

/** Why no move can be taken back. */
export type NoUndo = 'nothingToUndo' | 'undoOnline' | 'undoTwice' | 'undoWhenHidden';

/** Whom an update is for. */
export interface Viewer {
  /** The seats that this viewer plays; a watcher has none. */
  readonly seats: readonly string[];
  /** Whether undo, hints and a copy of the running game are allowed. They are where everybody sits at one device. */
  readonly assisted: boolean;
}

/** All that one viewer may know of a game at one moment, as plain JSON. */
export interface Update<Types extends GameTypes = GameTypes> extends Showing<Types> {
  readonly setup: GameSetup<Types>;
  readonly moveCount: number;
  /** The move that these events belong to. Null after an opening, an undo or a jump, which are not acted out. */
  readonly move: MadeMove<Types> | null;
  /** This device has shown that move before, so it is left out. Unlike a jump, this waits its turn. */
  readonly isKnown?: boolean;
  /** A view to hold up until a person goes on, such as a look's. `view` follows it. */
  readonly heldView: Types['view'] | null;
  readonly toMove: Types['seat'] | null;
  readonly nextMover: Mover | null;
  /** This viewer's moves: none on another's turn. A roll of the dice is listed as `roll`. */
  readonly legal: readonly string[];
  readonly forced: ForcedMove | null;
  /** A hidden game is still running. */
  readonly hidden: boolean;
  readonly may: Permissions;
  /** Only for a viewer who could otherwise undo. */
  readonly noUndo?: NoUndo;
  /** Null while a hidden game runs, as the moves tell what is buried. */
  readonly record: GameRecord | null;
  /** Once the game is over: how its pieces are cleared away for a rematch. */
  readonly clearing: Showing<Types> | null;
}

/** Why a move is not accepted. */
export type MoveRefusal<Rule extends string = string> =
  | { readonly why: 'rule'; readonly rule: Rule }
  /** `notOffered` is a move that a record may hold but no player may choose, such as a roll with its number. */
  | { readonly why: 'computer' | 'notYourTurn' | 'notOffered' | 'full' };
