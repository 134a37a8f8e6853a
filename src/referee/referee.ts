import type { GameTypes } from '../rules/game.ts';
import { resignationIn } from '../rules/record/replay.ts';
import { failure, type Result, success } from '../rules/result.ts';
import { withCheckedExtras } from './checkedExtras.ts';
import { dealerMoves } from './deal.ts';
import { advance, goTo, isFull, isOver, levelToMove, type Match } from './match.ts';
import type { Thinker } from './thinker.ts';
import { isRoll, type TurnPolicy } from './turnPolicy.ts';
import { redoTarget, type UndoRules, undoTarget } from './undo.ts';
import type { GameSetup, MadeMove, MoveRefusal, Mover, NoUndo, Update, Viewer } from './update.ts';

export interface RefereeOptions<Types extends GameTypes> {
  readonly policy: TurnPolicy<Types>;
  readonly rollDie: () => number;
  readonly thinker: Pick<Thinker, 'choose'>;
  /** Whether people have their only move made for them, so that undo must go back past it. */
  readonly playsForcedMoves?: () => boolean;
  /** For a referee that never goes back. Its record changes with each move, so whoever keeps one must copy it. */
  readonly inPlace?: boolean;
}

interface Latest<Types extends GameTypes> {
  /** Null for resigning, which is no move. */
  readonly move: MadeMove<Types> | null;
  readonly events: readonly Types['event'][];
}

/**
 * Owns one game: its record, whose turn it is, the dice, undo and the computers.
 * Deciding on a move and applying it are two steps, so that a server can store the move between them.
 */
export class Referee<Types extends GameTypes = GameTypes> {
  readonly #options: RefereeOptions<Types>;
  #match: Match<Types>;
  #latest: Latest<Types> | null = null;

  constructor(match: Match<Types>, options: RefereeOptions<Types>) {
    this.#match = match;
    this.#options = options;
  }

  /** The whole truth, for whoever stores the game. Viewers get `updateFor`. */
  get match(): Match<Types> {
    return this.#match;
  }

  /** Whether it is, or was, played with its pegs hidden. */
  get isFromMemory(): boolean {
    return this.#match.record.view === 'memory' && this.#options.policy.hiding !== undefined;
  }

  get isHidden(): boolean {
    return this.isFromMemory && !isOver(this.#match);
  }

  /** Null once the game is over, or its record is full. */
  get nextMover(): Mover | null {
    const { record, extras, state } = this.#match;
    if (isOver(this.#match) || isFull(record)) {
      return null;
    }
    if (record.moves.length < dealerMoves(extras) && extras.undone.length > 0) {
      return 'dealer';
    }
    return levelToMove(this.#match, state) === undefined ? 'person' : 'computer';
  }

  /** Checks a person's move and, for a roll, throws the dice. Gives the move as the record will write it. */
  decide(seat: string, move: string): Result<string, MoveRefusal<Types['rule']>> {
    const { game, state, record } = this.#match;
    const { nextMover } = this;
    if (isFull(record)) {
      return failure({ why: 'full' });
    }
    if (nextMover === 'computer' || nextMover === 'dealer') {
      return failure({ why: 'computer' });
    }
    if (nextMover === 'person' && seat !== game.toMove(state)) {
      return failure({ why: 'notYourTurn' });
    }
    if (game.legal(state).includes(move)) {
      return success(this.#rolled(move));
    }
    const played = game.play(state, move);
    return failure(played.ok ? { why: 'notOffered' } : { why: 'rule', rule: played.detail ?? played.error });
  }

  /** The dealer's or a computer's move, as the record will write it. Null on a person's turn. */
  async decideAutoMove(signal: AbortSignal): Promise<string | null> {
    const { game, state, record, extras } = this.#match;
    const { nextMover } = this;
    const level = levelToMove(this.#match, state);
    if (nextMover === 'dealer') {
      return extras.undone[0] ?? null;
    }
    if (nextMover !== 'computer' || level === undefined) {
      return null;
    }
    const [only, ...others] = game.legal(state);
    return only !== undefined && others.length === 0
      ? this.#rolled(only)
      : this.#options.thinker.choose(record, level, extras.seed, signal);
  }

  /** Adds a move that was decided here, or that a record or a lesson holds. Says whether the rules allow it. */
  apply(text: string): boolean {
    const before = this.#match;
    const seat = before.game.toMove(before.state);
    const by = this.nextMover ?? 'person';
    const advanced = advance(before, text, this.#options.inPlace);
    if (!advanced.ok || seat === null) {
      return false;
    }
    const { match, events } = advanced.value;
    this.#match = { ...match, extras: { ...match.extras, holding: this.#options.policy.holds?.(events) ?? false } };
    const instant = this.#options.policy.forced?.(before.state)?.instant;
    this.#latest = { move: { text, seat, by, ...(instant && { instant }) }, events };
    return true;
  }

  /** Ends the game in the other side's favour. Says whether there was one other side to win it. */
  resign(resigned: string): boolean {
    const { game, options, state, states, extras } = this.#match;
    const record = { ...this.#match.record, resigned };
    const step = resignationIn(game, options, state, record);
    if (step) {
      const positions = { state: step.state, states: [...states.slice(0, -1), step.state] };
      this.#match = { ...this.#match, ...positions, record, extras: { ...extras, holding: false } };
      this.#latest = { move: null, events: step.events };
    }
    return step !== null;
  }

  /** Notes that the held view has been seen, so that it is not shown again. */
  endHold(): void {
    this.#match = { ...this.#match, extras: { ...this.#match.extras, holding: false } };
  }

  /** Goes back, or forward through the moves that were undone, until this many are made. */
  goTo(moveCount: number): void {
    this.#match = goTo(this.#match, moveCount);
    this.#latest = null;
  }

  /** Goes to the position after other moves from the same start, as far as they are legal. Nothing is left to redo. */
  follow(moves: readonly string[]): void {
    const made = this.#match.record.moves;
    const differs = moves.findIndex((move, index) => move !== made[index]);
    const back = goTo(this.#match, differs < 0 ? moves.length : differs);
    const undone = moves.slice(back.record.moves.length);
    this.#match = { ...back, extras: { ...back.extras, undone, spareRolls: [] } };
    this.goTo(moves.length);
  }

  /** Goes on from another state of the same game, such as the one that another tab has stored. */
  takeUp(match: Match<Types>): void {
    this.#match = withCheckedExtras(match, this.#options.policy);
    this.#latest = null;
  }

  /** Says whether there was anything to undo. */
  undo(): boolean {
    return this.#goToTarget(undoTarget(this.#match, this.#undoRules()));
  }

  redo(): boolean {
    return this.#goToTarget(redoTarget(this.#match, this.#undoRules()));
  }

  updateFor({ seats, assisted }: Viewer): Update<Types> {
    const { game, state, record, extras } = this.#match;
    const { policy } = this.#options;
    const { isHidden: hidden, nextMover } = this;
    const toMove = game.toMove(state);
    const isOwnTurn = nextMover === 'person' && toMove !== null && seats.includes(toMove);
    const view = game.view(state, hidden ? 'memory' : 'open');
    const undo = assisted && undoTarget(this.#match, this.#undoRules());
    return {
      setup: this.#setup(view),
      moveCount: record.moves.length,
      move: this.#latest?.move ?? null,
      events: this.#latest?.events ?? [],
      view,
      heldView: this.#heldView(),
      toMove,
      nextMover,
      legal: isOwnTurn ? game.legal(state) : [],
      forced: (isOwnTurn && policy.forced?.(state)) || null,
      hidden,
      may: {
        undo: typeof undo === 'number',
        redo: assisted && extras.undone.length > 0 && nextMover !== 'dealer',
        hint: assisted && !hidden,
        replay: !hidden,
        share: assisted || toMove === null,
      },
      ...(typeof undo === 'string' && { noUndo: undo }),
      record: hidden ? null : record,
      clearing: (toMove === null && policy.clearing?.(state)) || null,
    };
  }

  /** A look or, before anybody has moved from a start, the inside. Undo does not bring that back. */
  #heldView(): Types['view'] | null {
    const { game, options, state, record, extras } = this.#match;
    const isUnplayed = record.moves.length + extras.undone.length === 0;
    if (this.isHidden && isUnplayed && this.#options.policy.hiding?.startsBuried?.(options)) {
      return game.view(state, 'open');
    }
    return extras.holding ? game.view(state, this.isHidden ? 'look' : 'open') : null;
  }

  #setup(view: Types['view']): GameSetup<Types> {
    const { game, options, record, extras } = this.#match;
    return {
      game: record.game,
      options: this.#options.policy.optionsIn(view),
      seats: Object.fromEntries(game.seats(options).map((seat) => [seat, record.seats?.[seat] ?? {}])),
      first: record.first ?? null,
      view: record.view ?? null,
      dealt: extras.dealt,
    };
  }

  /** A roll that was undone comes up again, so that undo is no way to better dice. */
  #rolled(move: string): string {
    const { game, state, extras } = this.#match;
    const { policy, rollDie } = this.#options;
    const [spare = ''] = extras.spareRolls;
    if (move !== 'roll') {
      return move;
    }
    // A damaged save may hold a roll that no dice can show.
    return isRoll(spare) && game.play(state, spare).ok ? spare : (policy.roll?.(state, rollDie) ?? move);
  }

  #undoRules(): UndoRules<Types> {
    return { policy: this.#options.policy, playsForcedMoves: this.#options.playsForcedMoves?.() ?? false };
  }

  #goToTarget(target: number | NoUndo | null): boolean {
    if (typeof target === 'number') {
      this.goTo(target);
    }
    return typeof target === 'number';
  }
}
