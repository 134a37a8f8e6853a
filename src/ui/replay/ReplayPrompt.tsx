import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useGameState } from '../games/activeGame.ts';
import { SEAT_COLOURS, seatName } from '../games/seats.ts';
import { describeHint } from '../messages/describeHint.ts';
import { mistakesIn, type ReplayProps } from './replayState.ts';

/** Where the replay stands and, before a move that threw the game away, that it did and, once revealed, what was better. */
export function ReplayPrompt({ game, replay }: ReplayProps): ReactElement {
  const { t } = useTranslation();
  const { gameUi, ui } = game;
  const { shown, setup, moveCount } = useGameState(game);
  const state = useStore(replay.store);
  const { review } = state;
  const mistakes = mistakesIn(state);
  const mistake = mistakes.find(({ index }) => index === moveCount && index === shown.moveCount);
  const lit = mistake && state.revealed.includes(mistake.index) ? mistake.better.move : null;
  useEffect(() => gameUi.light?.(ui, lit), [gameUi, ui, lit]);
  const mover = SEAT_COLOURS.find((seat) => seat === shown.toMove);
  if (mistake && mover) {
    const named = (move = ''): string => gameUi.nameMove?.(t, move, shown.view) ?? '';
    const played = { name: seatName(t, setup, mover), move: named(replay.moves[moveCount]) };
    // Where a mode is not solved, a draw means only that the search saw no winner.
    const isExact = typeof review === 'object' && review?.exact;
    const lost = isExact ? 'page.review.threwDraw' : 'page.review.allowedWin';
    const verdict = t(mistake.before === 'win' ? 'page.review.threwWin' : lost, played);
    const better = t('page.review.better', { move: named(mistake.better.move) });
    return <>{lit ? `${verdict} ${better} ${describeHint(t, mistake.better)}` : verdict}</>;
  }
  if (shown.toMove === null) {
    return <gameUi.Prompt game={game} />;
  }
  if (shown.moveCount === 0 && review) {
    if (review === 'thinking') {
      return <>{t('page.review.thinking')}</>;
    }
    const flawless = t(review.exact ? 'page.review.flawless' : 'page.review.nothingFound');
    return <>{mistakes.length > 0 ? t('page.review.found', { count: mistakes.length }) : flawless}</>;
  }
  return <>{t('page.replay.position', { at: shown.moveCount, total: replay.moves.length })}</>;
}
