import { opponentOf } from './bores.ts';
import { onLostPegs } from './endings.ts';
import type { BlockEvent, BlockSeat, BlockState } from './state.ts';

export function resignBlock(state: BlockState, seat: BlockSeat): { state: BlockState; events: BlockEvent[] } | null {
  if (state.ending || seat === 'solo') {
    return null;
  }
  const ending = onLostPegs(state, opponentOf(seat), 'resigned');
  return { state: { ...state, phase: 'turn', ending }, events: [{ type: 'ended', ending }] };
}
