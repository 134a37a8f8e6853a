import { Hand } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { COLOURS, type Colour, topOf } from '../../rules/foldalatti/bores.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import { wantedUnder } from '../../rules/foldalatti/verdicts.ts';
import type { BlockView, Standing } from '../../rules/foldalatti/view.ts';
import { SeatCard } from '../screens/frame/SeatCard.tsx';
import { useGameState } from '../state/activeGame.ts';
import type { BlockGame, BlockProps } from './blockState.ts';
import { scoreOf } from './describe.ts';
import { PatternCard, PegMark, PictureCard } from './diagrams.tsx';
import { TallyPips } from './Pips.tsx';
import { tallyOf } from './tally.ts';

/** The fewest moves that solve this Solitaire, once its set-up is made. It is a nicety, so a failure is not told. */
export function usePar({ connection }: BlockGame, isSetUp: boolean): number | null {
  const [par, setPar] = useState<number | null>(null);
  useEffect(() => {
    let wanted = true;
    setPar(null);
    if (isSetUp) {
      void connection.send({ type: 'par' }).then((reply) => wanted && reply.ok && setPar(reply.par ?? null));
    }
    return () => {
      wanted = false;
    };
  }, [connection, isSetUp]);
  return par;
}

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

interface ScoreProps {
  readonly view: BlockView;
  readonly colour: Colour;
  readonly hidden: boolean;
}

/** Pips for the eye, and the same in words for a screen reader. */
function Score({ view, colour, hidden }: ScoreProps): ReactElement {
  const { t } = useTranslation();
  const tally = tallyOf(view, colour, hidden);
  const count = view.hand?.[colour] ?? 0;
  return (
    <small className="score">
      <span className="unseen">{`${scoreOf(t, view, colour, hidden)} ${t('block.score.hand', { count })} `}</span>
      <span className="tally" data-of={tally?.of} aria-hidden>
        {tally && <TallyPips tally={tally} colour={colour} />}
      </span>
      <span className="in-hand" aria-hidden>
        <Hand />
        {count}
      </span>
    </small>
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
          <Score view={shown.view} colour={colour} hidden={hidden} />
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
