import type { TFunction } from 'i18next';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { isBetterFor } from '../../../analysis/judging.ts';
import { forkOf } from '../../../analysis/lines.ts';
import type { Flag } from '../../../players/analysis.ts';
import type { Naming } from '../../../words/naming.ts';
import { useRoom } from '../../kit/room.ts';
import { useGameState } from '../../state/activeGame.ts';
import type { AnalysedGame, AnalysisProps } from '../../state/analysisUi.ts';
import { type AnalysisView, useAnalysis, useNaming } from './useAnalysis.ts';

/** What matters most, and then the rest in lighter type. */
function Said({ first, rest }: { readonly first: string; readonly rest: readonly (string | null)[] }): ReactElement {
  return (
    <>
      {first} <span className="prompt-more">{rest.filter(Boolean).join(' ')}</span>
    </>
  );
}

function FlagWords({ game, flag }: AnalysisProps & { readonly flag: Flag }): ReactElement {
  const { t } = useTranslation();
  const { playing, showsAnswers } = useAnalysis(game);
  const isRoomy = useRoom() === 'roomy';
  const { title, cost, why, better, memory } = game.analysisUi.tellFlag(t, flag, useNaming(game));
  if (playing?.is === 'showing') {
    const [first, rest] = playing.line === 'played' ? [t('analysis.asPlayed'), why || cost] : [better, null];
    return <Said first={first} rest={[rest]} />;
  }
  const atMove = t('analysis.atMove', { number: flag.index + 1 });
  if (!showsAnswers) {
    return <Said first={`${atMove} ${cost}`} rest={[t('analysis.findBetter')]} />;
  }
  // A phone has no room for both, and the holes show the cost.
  return <Said first={`${atMove} ${title}.`} rest={[isRoomy || !memory ? cost : null, why, better, memory]} />;
}

/** Whether a move that was tried in place of a flagged one is any better. Null anywhere else. */
function tellTry(
  t: TFunction,
  { table, analysisUi }: AnalysedGame,
  view: AnalysisView,
  naming: Naming,
): string[] | null {
  const fork = forkOf(view.lines, table.lineIndex);
  const flag = table.flags.find(
    ({ index }) => fork?.parent === 0 && index === fork.at && index === view.path.length - 1,
  );
  const tried = flag && view.outlooks[flag.index + 1];
  if (!flag || !tried) {
    return null;
  }
  const isBetter = isBetterFor(
    table.connection.moverAfter(flag.index),
    tried,
    view.review?.outlooks[flag.index + 1] ?? {},
  );
  const outlook = analysisUi.describeOutlook(t, tried, naming);
  return isBetter === null ? null : [t(isBetter ? 'analysis.tried.better' : 'analysis.tried.noBetter'), outlook];
}

/** The status line: the game's story at its start and its end, a flagged move's reasons, or how the position stands. */
export function Prompt({ game }: AnalysisProps): ReactElement {
  const { t } = useTranslation();
  const { table, analysisUi, gameUi, ui } = game;
  const { shown } = useGameState(game);
  const view = useAnalysis(game);
  const naming = useNaming(game);
  const { playing, review, path, showsAnswers } = view;
  const hasArrived = shown.moveCount === path.length;
  const flag = playing?.is === 'showing' ? playing.flag : hasArrived && !playing && table.flagHere;
  const lit = (flag && !playing && showsAnswers && flag.lines.better[0]) || null;
  useEffect(() => analysisUi.light(ui, lit), [analysisUi, ui, lit]);

  if (flag) {
    return <FlagWords game={game} flag={flag} />;
  }
  const { resigned, moves } = table.record;
  const isAtEnd = shown.moveCount === moves.length && (shown.toMove === null || resigned !== undefined);
  if (table.isPlayed && table.lineIndex === 0 && !playing && (shown.moveCount === 0 || isAtEnd)) {
    if (review) {
      const [first = '', ...rest] = analysisUi.tellStory(t, review, naming);
      return <Said first={first} rest={rest} />;
    }
    if (view.isReviewing) {
      return <>{t('analysis.reviewing')}</>;
    }
  }
  const [first, ...rest] = (hasArrived && tellTry(t, game, view, naming)) || [];
  if (first) {
    return <Said first={first} rest={rest} />;
  }
  return shown.toMove === null ? <gameUi.Prompt game={game} /> : <analysisUi.Standing game={game} />;
}
