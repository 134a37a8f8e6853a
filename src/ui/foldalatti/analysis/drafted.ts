// The ways between a draft and the analysis table.
import { FIRST_DRAFT, keptDrafts } from '../../../learning/editedDraft.ts';
import { type Draft, draftOfView, playableRecordOf } from '../../../puzzles/draft.ts';
import { byHole } from '../../../rules/foldalatti/holes.ts';
import { analysisOfGame, analysisOfRecord } from '../../screens/analysis/opening.ts';
import { gameState, type ScreenMaker } from '../../state/activeGame.ts';
import type { BlockGame } from '../blockState.ts';
import { createEditorScreen } from '../editor/editorScreen.tsx';

/** The table of a draft. One that cannot be played opens for editing, which says what is wrong. */
async function screenForDraft(draft: Draft): Promise<ScreenMaker | null> {
  const record = playableRecordOf(draft);
  // Nobody played an opening that was set up, so it is no game to review.
  return record ? analysisOfRecord({ ...record, moves: [] }, record.moves) : editorFor(draft);
}

/** A block without rules, such as that of free play, has no record to analyse, but has its pegs. */
export function screenForTable(game: BlockGame): Promise<ScreenMaker | null> {
  const { view } = gameState(game);
  return view.standing ? analysisOfGame(game) : screenForDraft(draftOfView(view));
}

/** Without a position, it edits the latest draft. */
export function editorFor(position?: Draft): ScreenMaker {
  return () => createEditorScreen(screenForDraft, position);
}

export async function screenForLatestDraft(address: 'analysis' | 'editor'): Promise<ScreenMaker | null> {
  const [latest = { ...FIRST_DRAFT, holes: byHole(() => '') }] = keptDrafts();
  return address === 'editor' ? editorFor() : screenForDraft(latest);
}
