// The ways to an analysis table.
import { type Study, studyOf } from '../../../analysis/analysisTable.ts';
import { keptStudy, studyIdOf } from '../../../analysis/keptStudies.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import { playThrough } from '../../../rules/record/replay.ts';
import { reportProblem } from '../../kit/notices.tsx';
import { type ActiveGame, gameState, type ScreenMaker } from '../../state/activeGame.ts';
import { gameModule } from '../../state/gameModule.ts';
import { loadTextsApart } from '../../state/language.ts';
import { createAnalysisScreen } from './analysisScreen.tsx';

/** A record that breaks the rules is reported, and has no table. */
async function tableFor(study: Study): Promise<ScreenMaker | null> {
  const [analysisUi] = await Promise.all([
    gameModule(study.record.game).loadAnalysisUi(),
    loadTextsApart('review', 'luck'),
  ]);
  const played = playThrough(analysisUi.gameUi.rules, study.record);
  if (!played.ok) {
    reportProblem(played.error, 'game', study.record.options);
    return null;
  }
  return () => createAnalysisScreen(analysisUi, study);
}

/** The table of a record after these moves, with whatever this tab has tried in it before. */
export function analysisOfRecord(record: GameRecord, path: Study['path'] = record.moves): Promise<ScreenMaker | null> {
  return tableFor({ ...(keptStudy(studyIdOf(record)) ?? studyOf(record)), path });
}

/** The table of the position that a game shows. */
export async function analysisOfGame(game: ActiveGame): Promise<ScreenMaker | null> {
  const { record } = gameState(game);
  return record && analysisOfRecord(record);
}

/** Null where this tab keeps no such study. */
export function analysisWithId(id: string): Promise<ScreenMaker | null> | null {
  const study = keptStudy(id);
  return study && tableFor(study);
}
