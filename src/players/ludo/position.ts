import { ludo } from '../../rules/ludo/game.ts';
import type { LudoState } from '../../rules/ludo/state.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { replay } from '../../rules/record/replay.ts';

/** The game last asked about: its set-up, its moves, and the position before each and after the last. */
let latest: { readonly setUp: string; readonly moves: string[]; readonly states: LudoState[] } | null = null;

function startOf(record: GameRecord): LudoState {
  const started = replay(ludo, { ...record, moves: [] });
  if (!started.ok) {
    throw new Error(`A computer was handed a bad record: ${started.error.code}`);
  }
  return started.value.state;
}

/** The position after a record's last move. Only what differs from the record before is played through. */
export function positionOf(record: GameRecord): LudoState {
  const setUp = JSON.stringify([record.options, record.first]);
  if (latest?.setUp !== setUp) {
    latest = { setUp, moves: [], states: [startOf(record)] };
  }
  const { moves, states } = latest;
  let shared = 0;
  while (shared < moves.length && moves[shared] === record.moves[shared]) {
    shared += 1;
  }
  moves.length = shared;
  states.length = shared + 1;
  let state = states[shared] ?? startOf(record);
  for (const move of record.moves.slice(shared)) {
    const played = ludo.play(state, move);
    if (!played.ok) {
      throw new Error(`A computer was handed an illegal move: ${move}`);
    }
    state = played.value.state;
    moves.push(move);
    states.push(state);
  }
  return state;
}

/** The position before each of a record's moves, and after the last. */
export function positionsOf(record: GameRecord): LudoState[] {
  positionOf(record);
  return [...(latest?.states ?? [])];
}
