import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useTable } from '../../scene/table/tableState.ts';
import { useGameState } from '../games/activeGame.ts';
import type { GameProps } from '../games/gameUi.ts';
import { explain, useExplanation } from '../messages/explanation.ts';
import type { Driver } from '../navigation/driver.ts';
import { Bubble } from './Bubble.tsx';
import { sentencesTold } from './told.ts';
import { useKeptFocus } from './useKeptFocus.ts';
import { useRoomForWords } from './useRoomForWords.ts';

export function Footer({ game, driver }: GameProps & { readonly driver: Driver }): ReactElement {
  const { t } = useTranslation();
  const state = useGameState(game);
  const { setup, shown, moveCount } = state;
  // Places are named as they are seen, so all is told anew when the view turns.
  useTable((table) => table.quarter);
  const told = sentencesTold(t, game.gameUi, state);
  const othersMove = game.connection.isRemote || Object.values(setup.seats).some(({ level }) => level !== undefined);
  const isResult = game.actions.rematch !== undefined && shown.toMove === null;
  const status = useRoomForWords(driver);
  useKeptFocus(game);
  const { text, serial } = useExplanation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: an explanation is stale once the position has changed.
  useEffect(() => explain(null), [game, moveCount]);
  return (
    <div className="footer">
      <div className="line" data-tall={(othersMove && driver.role !== 'replay') || undefined}>
        {text && <Bubble key={serial} text={text} />}
        <p ref={status} className="status" role="status" aria-atomic={false} data-result={isResult || undefined}>
          <span className="told">
            {told.map(({ key, text, isEarlier }) => (
              <span key={key} data-earlier={isEarlier || undefined}>
                {`${text} `}
              </span>
            ))}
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
