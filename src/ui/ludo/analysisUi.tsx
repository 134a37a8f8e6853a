import type { TFunction } from 'i18next';
import { Clover } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outlook } from '../../players/analysis.ts';
import { sidesOf } from '../../players/ludo/estimate.ts';
import type { LudoReview } from '../../players/ludo/review.ts';
import { isRoll } from '../../referee/turnPolicy.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import type { LudoOptions } from '../../rules/ludo/options.ts';
import { percentOf, tellFlag, tellStory } from '../../words/ludo/review.ts';
import type { Naming } from '../../words/naming.ts';
import { Dialog, DialogBody } from '../kit/Dialog.tsx';
import { Slot, Tool } from '../kit/Tool.tsx';
import { ANALYSIS_ACTIONS } from '../screens/analysis/actions.ts';
import { useAnalysis, useNaming } from '../screens/analysis/useAnalysis.ts';
import { ActionTool } from '../state/actions.tsx';
import type { AnalysisProps, AnalysisUi, Band } from '../state/analysisUi.ts';
import { openDialog } from '../state/navigation.ts';
import { TurnTools } from './Controls.tsx';
import { type LudoUiStore, useChoice } from './choosing.ts';
import { ludoUi } from './gameUi.tsx';
import { Prompt } from './Prompt.tsx';
import { SeatMark } from './SeatMark.tsx';
import './luck.css';

type Props = AnalysisProps<LudoTypes, LudoUiStore>;

/** A change of a chance, in points with their sign. */
function pointsOf(change: number): string {
  const points = Math.round(100 * change);
  return points > 0 ? `+${points}` : `${points}`.replace('-', '−');
}

/** The sides' chances, one over another. Partners share their team's. */
function bandsFor({ chances }: Outlook, options: LudoOptions): Band[] {
  let from = 0;
  return sidesOf(options).flatMap((side) =>
    side.map((seat) => {
      const band = { fill: seat, from, to: from + (chances?.[seat] ?? 0) / side.length };
      from = band.to;
      return band;
    }),
  );
}

function describeOutlook(t: TFunction, { chances = {} }: Outlook, naming: Naming): string {
  const each = Object.entries(chances).map(([seat, chance]) =>
    t('analysis.luck.chance', { name: naming.seat(seat), percent: percentOf(chance) }),
  );
  return t('analysis.luck.chances', { chances: each.join(', ') });
}

function Standing({ game }: Props): ReactElement {
  const { t } = useTranslation();
  const { outlooks, path, playing } = useAnalysis(game);
  const naming = useNaming(game);
  const outlook = outlooks[path.length];
  return (
    <>
      {!playing && <Prompt game={game} />}{' '}
      <span className="prompt-more">{outlook && describeOutlook(t, outlook, naming)}</span>
    </>
  );
}

/** A picked pawn's moves need all the room. */
function Tools({ game }: Props): ReactElement {
  const { t } = useTranslation();
  const { review, isReviewing } = useAnalysis(game);
  const isChoosing = useChoice(game).chosen !== null;
  return (
    <>
      <Slot labels={[t('analysis.tool.run')]}>
        {(!isChoosing || game.table.isRunning) && <ActionTool action={ANALYSIS_ACTIONS.run} game={game} />}
      </Slot>
      <Slot labels={[t('analysis.luck.tool')]}>
        {!isChoosing && (
          <Tool
            icon={Clover}
            label={t('analysis.luck.tool')}
            barred={!review && t(isReviewing ? 'analysis.reviewing' : 'luck.even')}
            onPress={() => openDialog('screen/luck')}
          />
        )}
      </Slot>
      <Slot size="rest">
        <TurnTools game={game} />
      </Slot>
    </>
  );
}

const ROWS = ['start', 'dice', 'ownChoices', 'othersChoices', 'end'] as const;

/** What became of each side's chance over the whole game. */
function LuckDialog({ game }: Props): ReactElement {
  const { t } = useTranslation();
  const { review } = useAnalysis(game);
  const naming = useNaming(game);
  const totals = review?.game === 'ludo' ? review.totals : [];
  return (
    <Dialog title={t('analysis.luck.title')}>
      <DialogBody>
        {review?.game === 'ludo' && <p>{tellStory(t, review, naming).join(' ')}</p>}
        <table className="luck">
          <caption>{t('analysis.luck.about')}</caption>
          <thead>
            <tr>
              <td />
              {totals.map(({ seats }) => (
                <th key={seats[0]} scope="col">
                  {seats.map((seat) => (
                    <span key={seat}>
                      <SeatMark colour={seat} /> <span>{naming.seat(seat)}</span>
                    </span>
                  ))}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ROWS.map((row) => (
              <tr key={row}>
                <th scope="row">{t(`analysis.luck.${row}`)}</th>
                {totals.map((side) => (
                  <td key={side.seats[0]}>
                    {row === 'start' || row === 'end' ? `${percentOf(side[row])}%` : pointsOf(side[row])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </DialogBody>
    </Dialog>
  );
}

export const ludoAnalysisUi: AnalysisUi<LudoTypes, LudoUiStore> = {
  gameUi: ludoUi,
  hasVerdicts: false,
  Tools,
  Standing,
  moreTools: [],
  LuckDialog,
  describeOptions: (t) => t('page.game.ludo.name'),
  bandsOf: (outlooks, options) => outlooks.map((outlook) => bandsFor(outlook, options)),
  describeOutlook,
  labelOf(t, move, before) {
    if (isRoll(move)) {
      return `${t('ludo.tool.roll')} ${move.match(/\d/g)?.join('+')}`;
    }
    const count = before.moves.find((legal) => legal.move === move)?.count;
    return count === undefined ? t('analysis.pass') : t('ludo.tool.moveBy', { count });
  },
  describeChange(t, { changes }: LudoReview, index) {
    const { by = 'dice', change = 0 } = changes[index] ?? {};
    return pointsOf(change) === '0' ? '' : t(`analysis.luck.by.${by}`, { change: pointsOf(change) });
  },
  tellStory,
  tellFlag,
  light: (ui, litMove) => ui.setState({ litMove }),
};
