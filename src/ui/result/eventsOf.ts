import type { Game, GameTypes } from '../../rules/game.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { replay } from '../../rules/record/replay.ts';

/** Everything that happened in a game, from its move at this index on. */
export function eventsOf<Types extends GameTypes>(rules: Game<Types>, record: GameRecord, from = 0): Types['event'][] {
  const replayed = replay(rules, record);
  const states = replayed.ok ? replayed.value.states : [];
  return record.moves.flatMap((move, index) => {
    const state = index >= from ? states[index] : undefined;
    const played = state && rules.play(state, move);
    return played?.ok ? played.value.events : [];
  });
}
