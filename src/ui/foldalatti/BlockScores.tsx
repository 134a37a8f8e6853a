import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { COLOURS, topOf } from '../../rules/foldalatti/bores.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import { wantedUnder } from '../../rules/foldalatti/verdicts.ts';
import type { Standing } from '../../rules/foldalatti/view.ts';
import { SeatCard } from '../frame/SeatCard.tsx';
import { useGameState } from '../games/activeGame.ts';
import { PatternCard, PictureCard } from './GoalCard.tsx';
import { PegMark } from './PegMark.tsx';
import { scoreOf } from './score.ts';
import type { BlockProps } from './uiState.ts';
import { usePar } from './usePar.ts';

/** The turn limit is counted down from this many turns before it. */
const LAST_TURNS = 20;

interface ScoresProps extends BlockProps {
  readonly standing: Standing;
}

function SoloScores({ game, standing }: ScoresProps): ReactElement {
  const { t } = useTranslation();
  const { shown } = useGameState(game);
  const par = usePar(game, standing.turns >= standing.setUp);
  const topAt = (hole: Hole): 'red' | 'black' | undefined =>
    COLOURS.find((colour) => colour === topOf(shown.view.bores[hole]));
  return (
    <div className="seat puzzle">
      <PictureCard pegAt={(place) => wantedUnder(standing.options.goal, place, topAt)} />
      <span>
        <strong>{t('block.card.wanted')}</strong>
        <small>
          {t('block.score.moves', { count: Math.max(standing.turns - standing.setUp, 0) })}
          {par !== null && ` · ${t('block.score.par', { par })}`}
        </small>
      </span>
    </div>
  );
}

function DuelScores({ game, standing }: ScoresProps): ReactElement {
  const { t } = useTranslation();
  const { setup, shown, hidden } = useGameState(game);
  const { options, toMove, turns, ending } = standing;
  const turnsLeft = options.turnLimit - turns;
  return (
    <>
      {COLOURS.map((colour) => (
        <SeatCard
          key={colour}
          seat={colour}
          mark={<PegMark peg={colour} />}
          setup={setup}
          toMove={toMove === colour}
          won={ending?.result === colour}
        >
          <small className="facts">
            <span>{scoreOf(t, shown.view, colour, hidden)}</span>{' '}
            <span>{t('block.score.hand', { count: shown.view.hand?.[colour] ?? 0 })}</span>
          </small>
        </SeatCard>
      ))}
      <div className="badges">
        {MODES[options.mode].options.includes('pattern') && <PatternCard pattern={options.pattern} />}
        {!ending && turnsLeft <= LAST_TURNS && (
          <span className="badge">{t('block.score.turnsLeft', { count: turnsLeft })}</span>
        )}
      </div>
    </>
  );
}

export function BlockScores({ game }: BlockProps): ReactElement | null {
  const { standing } = useGameState(game).shown.view;
  const Scores = standing?.options.mode === 'solitaire' ? SoloScores : DuelScores;
  return standing && <Scores game={game} standing={standing} />;
}
