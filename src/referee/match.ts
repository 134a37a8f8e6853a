import type { Game, GameTypes, Step } from '../rules/game.ts';
import type { Problem } from '../rules/record/problem.ts';
import { type GameRecord, MOST_MOVES } from '../rules/record/record.ts';
import { replay } from '../rules/record/replay.ts';
import { type Result, success } from '../rules/result.ts';
import { isRoll } from './turnPolicy.ts';

/** The seats of an online game that were not played to its end by whoever took them. Its record cannot tell. */
export interface Departures {
  /** They resigned, and the game went on. */
  readonly resigned: readonly string[];
  /** A computer finished for them, whether they had resigned or not. */
  readonly replaced: readonly string[];
  /** They were finished on a device that another player had let in. */
  readonly borrowed: readonly string[];
}

/** Where the kept copy of an online game came from. */
export interface OnlineOrigin extends Departures {
  readonly game: string;
  /** The seats of this device. */
  readonly mine: readonly string[];
}

/** What is kept beside a record, in a save's field `margin`. Links, files and viewers never see it. */
export interface MatchExtras {
  /** The moves that redo would play, next first. */
  readonly undone: readonly string[];
  /** Rolls that were undone. They are used before the dice are thrown again. */
  readonly spareRolls: readonly string[];
  /** How many of the first moves are dealt: they play themselves, and cannot be undone. */
  readonly dealt: number;
  /** The dealer plays this many moves, and not only the dealt ones, to someone who was sent a hidden game. */
  readonly shownAgain?: number;
  /** A look is still being held up. */
  readonly holding: boolean;
  /** Fixes the computers' choices for the whole game. */
  readonly seed: number;
  /** The game was under way when it came here: from a link, a file or another game. */
  readonly takenOver?: boolean;
  /** It is the kept copy of an online game, of which nothing can be undone. */
  readonly online?: OnlineOrigin;
}

export const NO_EXTRAS: MatchExtras = { undone: [], spareRolls: [], dealt: 0, holding: false, seed: 0 };

/** For a record that begins to be played at this device. */
export function freshExtras({ moves, resigned }: GameRecord, seed: number): MatchExtras {
  return { ...NO_EXTRAS, seed, ...((moves.length > 0 || resigned !== undefined) && { takenOver: true }) };
}

/**
 * Whether all of a game was played here, from the usual start. A record cannot tell, as anybody can write a computer into
 * its seats. The kept copy of an online game has no seed, and there a computer may have stood in for a person.
 */
export function isWholeGame({ options }: GameRecord, { takenOver, seed }: MatchExtras): boolean {
  return !options.start && !takenOver && seed !== NO_EXTRAS.seed;
}

/** A record, with every position that it has passed through. */
export interface Match<Types extends GameTypes> {
  readonly game: Game<Types>;
  readonly options: Types['options'];
  readonly record: GameRecord;
  readonly extras: MatchExtras;
  readonly states: readonly Types['state'][];
  readonly state: Types['state'];
}

export interface Advance<Types extends GameTypes> {
  readonly match: Match<Types>;
  readonly events: Step<Types>['events'];
}

export function openMatch<Types extends GameTypes>(
  game: Game<Types>,
  record: GameRecord,
  extras: MatchExtras = NO_EXTRAS,
): Result<Match<Types>, Problem> {
  const replayed = replay(game, record);
  return replayed.ok ? success({ game, record, extras, ...replayed.value }) : replayed;
}

export function isFull(record: GameRecord): boolean {
  return record.moves.length >= MOST_MOVES;
}

/**
 * Plays a move. If it is the one that redo would play, the rest can still be redone. With `inPlace`, no earlier position is
 * kept and the match's own list of moves grows, so that a move takes no longer in a long game than in a short one.
 */
export function advance<Types extends GameTypes>(
  match: Match<Types>,
  move: string,
  inPlace = false,
): Result<Advance<Types>, Types['rule']> {
  const played = match.game.play(match.state, move);
  if (!played.ok) {
    return played;
  }
  const { state, events } = played.value;
  const { undone, spareRolls, shownAgain = 0, ...rest } = match.extras;
  const extras: MatchExtras = {
    ...rest,
    ...(match.record.moves.length + 1 < shownAgain && { shownAgain }),
    undone: undone[0] === move ? undone.slice(1) : [],
    spareRolls: isRoll(move) ? spareRolls.slice(1) : spareRolls,
    holding: false,
  };
  if (inPlace) {
    (match.record.moves as string[]).push(move);
    return success({ match: { ...match, extras, state }, events });
  }
  const record = { ...match.record, moves: [...match.record.moves, move] };
  return success({ match: { ...match, record, extras, state, states: [...match.states, state] }, events });
}

/** The match after exactly `count` moves: fewer undoes, more redoes. */
export function goTo<Types extends GameTypes>(match: Match<Types>, count: number): Match<Types> {
  const { moves, resigned, ...setUp } = match.record;
  const line = [...moves, ...match.extras.undone];
  const states = match.states.slice(0, Math.max(count, 0) + 1);
  let state = states.at(-1) ?? match.state;
  for (const move of line.slice(moves.length, Math.max(count, 0))) {
    const played = match.game.play(state, move);
    if (!played.ok) {
      break;
    }
    state = played.value.state;
    states.push(state);
  }
  const reached = states.length - 1;
  const redoneRolls = line.slice(moves.length, reached).filter(isRoll).length;
  const spareRolls = [...moves.slice(reached).filter(isRoll), ...match.extras.spareRolls.slice(redoneRolls)];
  return {
    ...match,
    // Going back takes a resignation back too.
    record: { ...setUp, moves: line.slice(0, reached), ...(resigned && reached === moves.length && { resigned }) },
    extras: { ...match.extras, undone: line.slice(reached), spareRolls, holding: false },
    states,
    state,
  };
}

/** The level of the computer that is to move in a position, if it is a computer's turn. */
export function levelToMove<Types extends GameTypes>(match: Match<Types>, state: Types['state']): number | undefined {
  const seat = match.game.toMove(state);
  return seat === null ? undefined : match.record.seats?.[seat]?.level;
}

export function hasComputer(record: GameRecord): boolean {
  return Object.values(record.seats ?? {}).some(({ level }) => level !== undefined);
}

export function isOver<Types extends GameTypes>(match: Match<Types>): boolean {
  return match.game.toMove(match.state) === null;
}
