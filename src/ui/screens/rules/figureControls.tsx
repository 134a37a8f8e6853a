import { CirclePause, CirclePlay, RotateCcw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Switched } from '../../../explainer/figure.ts';
import type { FigureRun } from '../../../explainer/figureRun.ts';
import { Switch } from '../../kit/fields.tsx';
import type { ActiveGame } from '../../state/activeGame.ts';
import type { LiveFigure } from '../../state/rulesText.ts';

/** All that the controls ask of a figure, whichever game it is of. */
export type Run = Pick<FigureRun, 'store' | 'lay' | 'goTo' | 'play' | 'stop'> & Pick<LiveFigure, 'table'>;

interface RunProps {
  readonly run: Run;
}

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
  /** What the value means, for a screen reader. */
  readonly valueText?: string;
  /** The words at its two ends. */
  readonly ends?: readonly [string, string];
}

export function Slider({ label, value, max, onChange, valueText, ends }: SliderProps): ReactElement {
  return (
    <span className="figure-slider">
      {ends?.[0] && <small aria-hidden>{ends[0]}</small>}
      <input
        type="range"
        max={max}
        value={value}
        aria-label={label}
        aria-valuetext={valueText}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      {ends && <small aria-hidden>{ends[1]}</small>}
    </span>
  );
}

export function FigureRow({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className="figure-row">{children}</div>;
}

interface StartAgainProps {
  readonly onPress: () => void;
  /** It has room for its words. */
  readonly isNamed?: boolean;
}

export function StartAgain({ onPress, isNamed }: StartAgainProps): ReactElement {
  const { t } = useTranslation();
  const name = t('guide.again');
  return (
    <button type="button" className={isNamed ? 'button' : 'round'} aria-label={name} title={name} onClick={onPress}>
      <RotateCcw aria-hidden />
      {isNamed && name}
    </button>
  );
}

/** Plays a figure's moves, or scrubs them. */
export function Scrubber({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { figure, stops, at, isPlaying } = useStore(run.store);
  const last = stops.length - 1;
  return (
    <FigureRow>
      {figure.skips ? (
        <StartAgain onPress={() => run.lay()} />
      ) : (
        <button type="button" className="button watch-figure" onClick={() => (isPlaying ? run.stop() : run.play())}>
          {isPlaying ? <CirclePause aria-hidden /> : <CirclePlay aria-hidden />}
          {t(isPlaying ? 'guide.stop' : 'guide.watch')}
        </button>
      )}
      <Slider
        label={t('guide.scrub')}
        value={at}
        max={last}
        ends={['', `${at}/${last}`]}
        valueText={t('lesson.step', { at, total: last })}
        onChange={(stop) => run.goTo(stop)}
      />
    </FigureRow>
  );
}

/** Lays the same position the other way, and plays it. */
export function RuleSwitch({ run, figures }: RunProps & { readonly figures: Switched }): ReactElement {
  const { t } = useTranslation();
  const isOn = useStore(run.store, ({ figure }) => figure === figures.on);
  const change = (on: boolean): void => {
    run.lay(on ? figures.on : figures.off);
    run.play();
  };
  return <Switch label={t('guide.withRule')} checked={isOn} onChange={change} />;
}

/** What a figure's own moves need of the status line. It stands alone there, as the table shows the rest. */
export function Caption({ children }: { readonly children: ReactNode }): ReactElement {
  return <span className="caption">{children}</span>;
}

/** The sentence of the stop or, after moves of the reader's own, what the game itself would say. */
export function StopCaption({ run, own }: RunProps & { readonly own?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { stops, at, isOwn } = useStore(run.store);
  const game: ActiveGame = useStore(run.table.game);
  const say = stops[at]?.say;
  return say && !isOwn ? <Caption>{t(say)}</Caption> : (own ?? <game.gameUi.Prompt game={game} />);
}

/** A figure whose status line follows its stops. */
export function liveFigure(run: Run, parts: Partial<Pick<LiveFigure, 'caption' | 'overlay' | 'tools'>>): LiveFigure {
  return { table: run.table, stop: () => run.stop(), caption: <StopCaption run={run} />, ...parts };
}
