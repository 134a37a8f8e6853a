import { ChevronLeft, ChevronRight, Flag, Pause, Play, X } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Tool } from '../controls/Tool.tsx';
import { goToFreePlay } from '../games.ts';
import { type Sitting, useSession } from '../sitting.ts';
import { useReview, useReviewing } from './review.ts';
import './replay.css';

export default function ReplayBar({ sitting }: { readonly sitting: Sitting }): ReactElement {
  const { t } = useTranslation();
  const { face, session, leave } = sitting;
  const { record, undone, running } = useSession(session);
  const review = useReview((state) => state.review);
  useReviewing(session);
  const at = record.moves.length;
  const total = at + undone.length;
  const [nextMove] = undone;
  const flagged = review && review !== 'thinking' ? review.mistakes.map(({ index }) => index) : [];
  const atFlag = flagged.includes(at);
  // A running replay stops before a mistake, so that the better move can be seen.
  useEffect(() => (atFlag ? session.run(false) : undefined), [session, atFlag]);
  const run = (): void => {
    if (!running && !nextMove) {
      session.goTo(0);
    }
    session.run(!running);
  };
  return (
    <>
      <div className="slider">
        {flagged.map((index) => (
          <Flag key={index} aria-hidden style={{ left: `calc(0.6rem + (100% - 1.2rem) * ${index / total})` }} />
        ))}
        <input
          type="range"
          aria-label={t('page.replay.slider')}
          aria-valuetext={t('page.replay.position', { at, total })}
          max={total}
          value={at}
          onChange={(event) => session.goTo(event.target.valueAsNumber)}
        />
      </div>
      <Tool icon={ChevronLeft} label={t('page.replay.back')} barred={at === 0} onPress={() => session.goTo(at - 1)} />
      <Tool
        icon={running ? Pause : Play}
        label={t(running ? 'page.replay.pause' : 'page.replay.play')}
        barred={total === 0}
        onPress={run}
      />
      <Tool
        icon={ChevronRight}
        label={t('page.replay.step')}
        barred={!nextMove}
        onPress={() => nextMove && session.perform(nextMove)}
      />
      {flagged.length > 0 && (
        <Tool
          icon={Flag}
          label={t('page.review.next')}
          onPress={() => session.goTo(flagged.find((index) => index > at) ?? Math.min(...flagged))}
        />
      )}
      {face.ReplayControls && <face.ReplayControls session={session} />}
      <Tool icon={X} label={t('page.replay.leave')} onPress={leave ?? goToFreePlay} />
    </>
  );
}
