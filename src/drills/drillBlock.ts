import { type FreeState, type FreeTypes, freePlay } from '../rules/foldalatti/freePlay.ts';
import { byHole, type Facing } from '../rules/foldalatti/holes.ts';
import { seenIn } from '../rules/foldalatti/view.ts';
import type { Game } from '../rules/game.ts';
import { success } from '../rules/result.ts';

export interface DrillTypes extends Omit<FreeTypes, 'state'> {
  state: FreeState & { readonly facing: Facing };
}

/** Free play on a block that can be turned, and that keeps its buried pegs to itself. */
export const drillBlock: Game<DrillTypes> = {
  ...freePlay,
  resign: undefined,
  start: (options, first) => ({ ...freePlay.start(options, first), facing: 0 }),
  play(state, move) {
    if (move === 'left' || move === 'right') {
      const facing = (state.facing + (move === 'right' ? 1 : 3)) % 4;
      return success({ state: { ...state, facing }, events: [{ type: 'turned', by: 'black', direction: move }] });
    }
    const played = freePlay.play(state, move);
    return played.ok ? success({ ...played.value, state: { ...played.value.state, facing: state.facing } }) : played;
  },
  view: (state, sight) => ({
    ...freePlay.view(state, sight),
    bores: byHole((hole) => seenIn(state.bores[hole], sight)),
    facing: state.facing,
  }),
};
