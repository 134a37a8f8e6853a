import { type FreeState, type FreeTypes, freePlay } from '../rules/foldalatti/freePlay.ts';
import { byHole, type Facing } from '../rules/foldalatti/holes.ts';
import { seenIn } from '../rules/foldalatti/view.ts';
import type { Game } from '../rules/game.ts';
import { success } from '../rules/result.ts';

export interface DrillTypes extends Omit<FreeTypes, 'state'> {
  state: FreeState & { readonly facing: Facing; readonly opened: boolean };
}

/** Free play on a block that can be turned, and that keeps its buried pegs to itself until the move `open`. */
export const drillBlock: Game<DrillTypes> = {
  ...freePlay,
  resign: undefined,
  start: (options, first) => ({ ...freePlay.start(options, first), facing: 0, opened: false }),
  toMove: ({ opened }) => (opened ? null : 'solo'),
  play(state, move) {
    if (move === 'open') {
      return success({ state: { ...state, opened: true }, events: [] });
    }
    if (move === 'left' || move === 'right') {
      const facing = (state.facing + (move === 'right' ? 1 : 3)) % 4;
      return success({ state: { ...state, facing }, events: [{ type: 'turned', by: 'black', direction: move }] });
    }
    const played = freePlay.play(state, move);
    return played.ok ? success({ ...played.value, state: { ...state, ...played.value.state } }) : played;
  },
  view: (state, sight) => ({
    ...freePlay.view(state, sight),
    bores: byHole((hole) => seenIn(state.bores[hole], sight)),
    facing: state.facing,
  }),
};
