import { SEATS, type Seat, SIX, START, YARD } from '../../rules/ludo/board.ts';
import { ludo } from '../../rules/ludo/game.ts';
import { makeRoll, makeWalk } from '../../rules/ludo/notation.ts';
import type { HouseRules } from '../../rules/ludo/options.ts';
import { TRIES } from '../../rules/ludo/tries.ts';
import { FORMAT, type GameRecord } from '../../rules/record/record.ts';
import { playThrough } from '../../rules/record/replay.ts';

/** Who plays, and the places of their pawns outside the yard, the leading one first. */
export type Placing = Readonly<Partial<Record<Seat, readonly number[]>>>;

type Turn = readonly string[];

/** No six, which a house rule may reward. */
const STRIDES = [5, 4, 3, 2];
const ENTERING: Turn = [makeRoll([SIX]), 'enter'];
const WAITING: Turn = [makeRoll([1]), 'pass'];

function turnsTo(place: number, stride: number): Turn[] {
  return Array.from({ length: Math.ceil(place / stride) }, (_, turn) => {
    const count = Math.min(stride, place - turn * stride);
    return [...(turn === 0 ? ENTERING : []), makeRoll([count]), makeWalk(turn * stride, count)];
  });
}

/** A pawn stays on the start square only if another one uses the roll that entering earns. */
function journeyTo(places: readonly number[], stride: number): Turn[] {
  const turns = places.flatMap((place) => turnsTo(place, stride));
  return places.includes(START) ? turns.with(-1, [...ENTERING, ...(turns.at(-1) ?? [])]) : turns;
}

export function ludoRecord(options: GameRecord['options'], moves: readonly string[], first: Seat = 'red'): GameRecord {
  return { format: FORMAT, game: 'ludo', options, first, moves };
}

/** A player whose pawns are out cannot pass, so each waits in the yard until all journeys will end in the same round. */
function inStrides(placing: Placing, rules: Partial<HouseRules>, first: Seat, stride: number): GameRecord {
  const players = SEATS.filter((seat) => placing[seat]);
  const order = [...players.slice(players.indexOf(first)), ...players.slice(0, players.indexOf(first))];
  const journeys = order.map((seat) => journeyTo(placing[seat] ?? [], stride));
  const rounds = Math.max(...journeys.map(({ length }) => length));
  const waiting = Array.from({ length: rules.threeTries ? TRIES : 1 }, () => WAITING).flat();
  const moves = Array.from({ length: rounds }, (_, round) =>
    journeys.flatMap((turns) => turns.at(round - rounds) ?? waiting),
  );
  return ludoRecord({ players, ...rules }, moves.flat(), first);
}

function isUneventful(record: GameRecord): boolean {
  const played = playThrough(ludo, record);
  const entered = record.moves.filter((move) => move === 'enter').length;
  const out = played.ok
    ? Object.values(played.value.state.pawns)
        .flat()
        .filter((place) => place !== YARD)
    : null;
  return out !== null && out.length >= entered;
}

/** A game with one die that leads to these places, with `first` to roll: the shortest in which nobody is captured. */
export function recordLeadingTo(placing: Placing, rules: Partial<HouseRules> = {}, first: Seat = 'red'): GameRecord {
  for (const stride of STRIDES) {
    const record = inStrides(placing, rules, first, stride);
    if (isUneventful(record)) {
      return record;
    }
  }
  throw new Error(`No game leads to ${JSON.stringify(placing)}.`);
}
