import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Chime } from '../../../device/chime.ts';
import { useGameState } from '../../state/activeGame.ts';
import { useNavigation } from '../../state/navigation.ts';
import { type OnlineProps, useOnline, useTabHidden } from './useOnline.ts';

/** When it is this device's turn, the tab's title says so, and a sound does once: under the rules or a lesson too. */
export function TurnAlert({ game, connection, chime }: OnlineProps & { readonly chime: Chime }): null {
  const { t } = useTranslation();
  const { mine, free, toMove } = useOnline(connection);
  const { shown } = useGameState(game);
  const isTabHidden = useTabHidden();
  const isCovered = useNavigation(({ layers }) => layers.length > 1);
  const isMyTurn = free.length === 0 && mine.some(({ seat, holder }) => seat === toMove && holder === 'person');
  // Someone who is looking hears it once the table has caught up.
  const isDue = isMyTurn && (isTabHidden || isCovered || shown.moveCount === connection.latest?.moveCount);
  const hasSounded = useRef(isDue);

  useEffect(() => {
    if (isDue && !hasSounded.current) {
      chime.play();
    }
    hasSounded.current = isDue || (isMyTurn && hasSounded.current);
  }, [isDue, isMyTurn, chime]);

  useEffect(() => {
    if (!isMyTurn) {
      return undefined;
    }
    // A change of language sets the plain title after this has run.
    const timer = setTimeout(() => {
      document.title = t('online.titleOnTurn');
    });
    return () => {
      clearTimeout(timer);
      document.title = t('page.title');
    };
  }, [isMyTurn, t]);
  return null;
}
