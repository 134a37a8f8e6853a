import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useGameState } from '../games/activeGame.ts';
import type { GameProps } from '../games/gameUi.ts';
import { explain, useExplanation } from '../messages/explanation.ts';
import type { Driver } from '../navigation/driver.ts';
import { Bubble } from './Bubble.tsx';
import { useKeptFocus } from './useKeptFocus.ts';

/** A phone shows only these, or the words would cover the table. A screen reader gets them all. */
const LATEST_SENTENCES = 2;

export function Footer({ game, driver }: GameProps & { readonly driver: Driver }): ReactElement {
  const { t } = useTranslation();
  const { setup, shown, moveCount } = useGameState(game);
  const told = game.gameUi.tell(t, setup, shown);
  const isResult = game.actions.rematch !== undefined && shown.toMove === null;
  useKeptFocus(game);
  const { text, serial } = useExplanation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: an explanation is stale once the position has changed.
  useEffect(() => explain(null), [game, moveCount]);
  return (
    <div className="footer">
      <div className="line">
        {text && <Bubble key={serial} text={text} />}
        <p className="status" role="status" data-result={isResult || undefined}>
          <span className="told">
            <span className="earlier">{told.slice(0, -LATEST_SENTENCES).join(' ')}</span>{' '}
            {told.slice(-LATEST_SENTENCES).join(' ')}
          </span>{' '}
          <strong className="prompt">{driver.prompt(game)}</strong>
        </p>
      </div>
      <fieldset className="toolbar" aria-label={t('page.tools')}>
        {driver.controls(game)}
      </fieldset>
    </div>
  );
}
