import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Chime } from '../../../device/chime.ts';
import { useGameState } from '../../state/activeGame.ts';
import { useNavigation } from '../../state/navigation.ts';
import { useMissedMoves, useTabHidden } from './playback.ts';
import { type OnlineProps, useOnline } from './useOnline.ts';

/** When it is this device's turn, the tab's title says so, and a sound does once: under the rules or a lesson too. A nudge or a request sounds as well. */
export function TurnAlert({ game, connection, chime }: OnlineProps & { readonly chime: Chime }): null {
  const { t } = useTranslation();
  const { roster, mine, free, toMove } = useOnline(connection);
  const { shown } = useGameState(game);
  const isTabHidden = useTabHidden();
  const isCovered = useNavigation(({ layers }) => layers.length > 1);
  const isMyTurn = free.length === 0 && mine.some(({ seat, holder }) => seat === toMove && holder === 'person');
  // Someone who is looking hears it once the table has caught up.
  const isDue = isMyTurn && (isTabHidden || isCovered || shown.moveCount === connection.latest?.moveCount);
  const hasSounded = useRef(isDue);
  const isCatchingUp = useMissedMoves({ game, connection }) > 0 && !isTabHidden && !isCovered;
  const isInTitle = isMyTurn && !isCatchingUp;
  const isNudged = mine.some(({ waitedFor }) => waitedFor === 'nudged');
  const isAsked = roster.requests.length > 0;

  useEffect(() => (isNudged ? chime.play() : undefined), [isNudged, chime]);
  useEffect(() => (isAsked ? chime.play() : undefined), [isAsked, chime]);

  useEffect(() => {
    if (isDue && !hasSounded.current) {
      chime.play();
    }
    hasSounded.current = isDue || (isMyTurn && hasSounded.current);
  }, [isDue, isMyTurn, chime]);

  useEffect(() => {
    if (!isInTitle) {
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
  }, [isInTitle, t]);
  return null;
}
