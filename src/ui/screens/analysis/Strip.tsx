import { Flag } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { forkOf } from '../../../analysis/lines.ts';
import { useGameState } from '../../state/activeGame.ts';
import type { AnalysisProps, Band } from '../../state/analysisUi.ts';
import { useAnalysis, useNaming } from './useAnalysis.ts';

/** More columns than this would be thinner than a pixel. */
const MOST_COLUMNS = 500;

/** One outline for each fill. A column is one unit wide, and is centred on its number of moves. */
function outlinesOf(columns: readonly (readonly Band[])[]): [fill: string, outline: string][] {
  const width = Math.ceil(columns.length / MOST_COLUMNS);
  const outlines = new Map<string, string>();
  for (let at = 0; at < columns.length; at += width) {
    for (const { fill, from, to } of columns[at] ?? []) {
      outlines.set(fill, `${outlines.get(fill) ?? ''}M${at - 0.5} ${from}h${width}V${to}h${-width}z`);
    }
  }
  return [...outlines];
}

/** Who is winning after each move of the line, and a slider that goes there. */
export function Strip({ game }: AnalysisProps): ReactElement {
  const { t } = useTranslation();
  const { table, analysisUi } = game;
  const { options } = useGameState(game).setup;
  const { outlooks, lines, path, showsAnswers } = useAnalysis(game);
  const naming = useNaming(game);
  const [at, total] = [path.length, table.line.length];
  const outlines = useMemo(() => outlinesOf(analysisUi.bandsOf(outlooks, options)), [analysisUi, outlooks, options]);
  const fork = forkOf(lines, table.lineIndex);
  const outlook = showsAnswers && outlooks[at];
  const shareAt = (moveCount: number): string => `${(100 * (moveCount + 0.5)) / (total + 1)}%`;
  return (
    <div className="strip">
      <svg viewBox={`-0.5 0 ${total + 1} 1`} preserveAspectRatio="none" aria-hidden="true">
        {showsAnswers && outlines.map(([fill, outline]) => <path key={fill} data-seat={fill} d={outline} />)}
        {fork && <rect className="strip-side" x={fork.at + 0.5} width={total - fork.at} height="1" />}
      </svg>
      {!fork && table.flags.map(({ index }) => <Flag key={index} aria-hidden style={{ left: shareAt(index) }} />)}
      <i className="strip-cursor" style={{ left: shareAt(at) }} />
      <input
        type="range"
        aria-label={t('analysis.strip')}
        aria-valuetext={`${t('analysis.position', { at, total })} ${outlook ? analysisUi.describeOutlook(t, outlook, naming) : ''}`}
        max={total}
        value={at}
        style={{ left: shareAt(0), width: `${(100 * total) / (total + 1)}%` }}
        onChange={(event) => table.goTo(event.target.valueAsNumber)}
      />
    </div>
  );
}
