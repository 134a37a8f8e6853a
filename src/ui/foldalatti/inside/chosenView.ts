import * as v from 'valibot';
import { remembered } from '../../../device/storage.ts';
import type { PresenterState } from '../../../presenter/presenterState.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import type { BlockView } from '../../../rules/foldalatti/view.ts';

const INSIDE_VIEWS = ['solid', 'xray', 'cutaway'] as const;
export type InsideView = (typeof INSIDE_VIEWS)[number];

const chosen = v.object({
  freePlay: v.fallback(v.picklist(INSIDE_VIEWS), 'solid'),
  game: v.fallback(v.picklist(INSIDE_VIEWS), 'cutaway'),
});

const useChosenView = remembered<v.InferOutput<typeof chosen>>('insideView', chosen);

type Situation = Pick<PresenterState, 'setup' | 'moveCount'> & Pick<BlockView, 'standing'>;

/** The view that the block starts in. That of a hidden game waits for its end. */
export function firstView({ setup, moveCount, standing }: Situation): InsideView {
  const views = useChosenView.getState();
  if (!standing) {
    return views.freePlay;
  }
  // Only its top counts, and the cutaway would part pegs that touch.
  if (MODES[standing.options.mode].encircles) {
    return 'solid';
  }
  // Whoever starts a see-through game wants to see through it.
  return setup.view === 'memory' || (moveCount === 0 && views.game === 'solid') ? 'cutaway' : views.game;
}

/** A way of seeing inside that is picked in free play holds for games too. Solid wood does not. */
export function rememberView(view: InsideView, freePlay: boolean): void {
  useChosenView.setState({
    ...(freePlay && { freePlay: view }),
    ...((!freePlay || view !== 'solid') && { game: view }),
  });
}
