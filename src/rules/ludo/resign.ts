import type { Seat } from './board.ts';
import { areOpponents } from './landing.ts';
import type { LudoEvent, LudoState } from './state.ts';

/** In teams a seat resigns for both partners. Where players play on for places, the one who resigns is second. */
export function resignLudo(state: LudoState, seat: Seat): { state: LudoState; events: LudoEvent[] } | null {
  const { options } = state;
  const winners = options.players.filter((other) => areOpponents(options, seat, other));
  if (state.result || (winners.length > 1 && !options.teams)) {
    return null;
  }
  const result = options.playOn ? [...winners, seat] : winners;
  return { state: { ...state, dice: [], extraRoll: null, result }, events: [{ type: 'ended', result }] };
}
