import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { AnalysisTable, type Study } from '../../../analysis/analysisTable.ts';
import { keepStudy, studyIdOf } from '../../../analysis/keptStudies.ts';
import { workerAnalyst } from '../../../device/workerAnalyst.ts';
import { ActionButton, ActionTool, type ButtonAction, useKeys } from '../../state/actions.tsx';
import { createActiveGame, type Screen, showing, useGameState } from '../../state/activeGame.ts';
import type { AnalysedGame, AnalysisProps, AnalysisUi } from '../../state/analysisUi.ts';
import { openDialog } from '../../state/navigation.ts';
import { ScreenHeader } from '../frame/headers.tsx';
import { Panel } from '../frame/Panel.tsx';
import { ANALYSIS_ACTIONS } from './actions.ts';
import { MoveList } from './MoveList.tsx';
import { Prompt } from './Prompt.tsx';
import { Strip } from './Strip.tsx';
import { useAnalysis } from './useAnalysis.ts';
import './analysis.css';

function Header({ game }: AnalysisProps): ReactElement {
  const { t } = useTranslation();
  const { options } = useGameState(game).setup;
  return <ScreenHeader game={game} title={t('analysis.title')} note={game.analysisUi.describeOptions(t, options)} />;
}

/** One button serves the review: it goes to a flag, shows what happened there, and leads back from a side line. */
function offerOf({ table }: AnalysedGame): ButtonAction<AnalysedGame> | null {
  const { leaveLine, show, nextFlag } = ANALYSIS_ACTIONS;
  const { playing, shownFlag } = table.store.getState();
  if (table.lineIndex > 0 || playing?.is === 'showing') {
    return leaveLine;
  }
  if (table.flagHere && !shownFlag) {
    return show;
  }
  return table.isPlayed ? nextFlag : null;
}

function MovesPanel({ game }: AnalysisProps): ReactElement {
  const { t } = useTranslation();
  const { table, analysisUi } = game;
  useAnalysis(game);
  const offer = offerOf(game);
  const asksWhoPlays = analysisUi.PlayOnDialog && !table.isPlayed && !table.record.seats;
  const playOn = { ...ANALYSIS_ACTIONS.playOn, ...(asksWhoPlays && { run: () => openDialog('screen/playOn') }) };
  const actions = (
    <>
      {offer && <ActionButton action={offer} game={game} className="button primary" />}
      <ActionButton action={playOn} game={game} className="button" />
    </>
  );
  return (
    <Panel label={t('analysis.title')} className="analysis" actions={actions}>
      <Strip game={game} />
      <MoveList game={game} />
    </Panel>
  );
}

function Controls({ game }: AnalysisProps): ReactElement {
  const { back, step, run, nextFlag } = ANALYSIS_ACTIONS;
  useAnalysis(game);
  useKeys(game, run, nextFlag);
  return (
    <>
      <ActionTool action={back} game={game} />
      <ActionTool action={step} game={game} />
      <game.analysisUi.Tools game={game} />
    </>
  );
}

/** A game or a position, to be stepped through, tried out and judged. */
export function createAnalysisScreen(analysisUi: AnalysisUi, study: Study): Screen {
  const { gameUi, Overlay, LuckDialog, PlayOnDialog } = analysisUi;
  const table = new AnalysisTable(gameUi, study, workerAnalyst);
  const game: AnalysedGame = { ...createActiveGame(gameUi, table.connection, table.pacing), table, analysisUi };
  table.showWith(game.presenter);
  const id = studyIdOf(study.record);
  const keep = (): void => keepStudy(id, { ...table.store.getState(), record: study.record });
  const single = showing(game, 'whenSeen');
  table.store.subscribe((now, before) => now.path !== before.path && keep());
  keep();
  return {
    ...single,
    role: 'analysis',
    address: `analysis/${id}`,
    header: () => <Header game={game} />,
    overlay: () => Overlay && <Overlay game={game} />,
    prompt: () => <Prompt game={game} />,
    controls: () => <Controls game={game} />,
    panel: () => <MovesPanel game={game} />,
    dialogs: {
      ...(LuckDialog && { 'screen/luck': () => <LuckDialog game={game} /> }),
      ...(PlayOnDialog && { 'screen/playOn': () => <PlayOnDialog game={game} /> }),
    },
    close() {
      table.close();
      single.close();
    },
  };
}
