import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { describeHint } from '../describeHint.ts';
import { SEAT_COLOURS, seatName } from '../seats.ts';
import { type Sitting, useSession } from '../sitting.ts';
import { useReview } from './review.ts';

/** Where the replay stands and, before a move that threw the game away, what would have been better. */
export default function ReplayPrompt({ sitting }: { readonly sitting: Sitting }): ReactElement {
  const { t } = useTranslation();
  const { face, session } = sitting;
  const { shown, record, undone } = useSession(session);
  const review = useReview((state) => state.review);
  const mistakes = review && review !== 'thinking' ? review.mistakes : [];
  const mistake = mistakes.find(({ index }) => index === record.moves.length && index === shown.moveCount);
  useEffect(() => {
    face.light?.(mistake?.better.move ?? null);
    return () => face.light?.(null);
  }, [face, mistake]);
  const mover = SEAT_COLOURS.find((seat) => seat === shown.toMove);
  if (mistake && mover) {
    const named = (move = ''): string => face.nameMove?.(t, move, shown.view) ?? '';
    const played = { name: seatName(t, record, mover), move: named(undone[0]) };
    const verdict = t(mistake.before === 'win' ? 'page.review.threwWin' : 'page.review.threwDraw', played);
    const better = t('page.review.better', { move: named(mistake.better.move) });
    return <>{`${verdict} ${better} ${describeHint(t, mistake.better)}`}</>;
  }
  if (shown.toMove === null) {
    return <face.Prompt session={session} />;
  }
  if (shown.moveCount === 0 && review) {
    if (review === 'thinking') {
      return <>{t('page.review.thinking')}</>;
    }
    const flawless = t(review.exact ? 'page.review.flawless' : 'page.review.nothingFound');
    return <>{mistakes.length > 0 ? t('page.review.found', { count: mistakes.length }) : flawless}</>;
  }
  return <>{t('page.replay.position', { at: shown.moveCount, total: record.moves.length + undone.length })}</>;
}
