import { pegsOf, startOf } from '../../../puzzles/draft.ts';
import { NO_PEGS } from '../../../rules/foldalatti/bores.ts';
import { type FreeState, type FreeTypes, freePlay } from '../../../rules/foldalatti/freePlay.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import { boresOf, handsOf } from '../../../rules/foldalatti/start.ts';
import type { BlockView } from '../../../rules/foldalatti/view.ts';
import type { Game } from '../../../rules/game.ts';
import { success } from '../../../rules/result.ts';
import { useDraft } from './editedDraft.ts';

export interface EditorTypes extends Omit<FreeTypes, 'state'> {
  state: FreeState & Pick<BlockView, 'captive' | 'out'>;
}

function drafted(): EditorTypes['state'] {
  const draft = useDraft.getState();
  const start = startOf(draft);
  const { red, black } = handsOf(start, pegsOf(draft));
  const takesCaptives = MODES[draft.mode].captivesToWin !== undefined;
  return {
    bores: boresOf(start),
    hand: { red: Math.max(red, 0), black: Math.max(black, 0) },
    latestPush: null,
    captive: takesCaptives ? start.lost : NO_PEGS,
    out: takesCaptives ? NO_PEGS : start.lost,
  };
}

/** Shows any draft, right or wrong. Nobody has a move: playing one only catches up with the draft. */
export const editorBlock: Game<EditorTypes> = {
  ...freePlay,
  resign: undefined,
  start: drafted,
  legal: () => [],
  play: () => success({ state: drafted(), events: [] }),
  view: (state, sight) => ({ ...freePlay.view(state, sight), captive: state.captive, out: state.out }),
};
