// What the passages of both games are made of.
import type { TFunction } from 'i18next';
import { GraduationCap, Hand, Play, Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LessonId } from '../../../lessons/topics.ts';
import { Fold } from '../../kit/fields.tsx';
import { goTo } from '../../state/lazyParts.ts';
import { leaveScreen, lessonAddress } from '../../state/navigation.ts';

/** Sentences by their keys, as the words hold them. */
interface Rules {
  /** In short, what would otherwise be said only among the rulings. */
  readonly gist?: string;
  readonly printed?: Readonly<Record<string, string>>;
  /** How families play, which no printed rule says. */
  readonly family?: Readonly<Record<string, string>>;
  readonly rulings?: Readonly<Record<string, string>>;
  /** What to do with the figure. */
  readonly try?: string;
  /** How to read what the page shows beside it. */
  readonly note?: string;
}

/** Marks what holds in the reader's own game. */
export function OwnTag({ is }: { readonly is: 'playing' | 'choosing' }): ReactElement {
  const { t } = useTranslation();
  return <span className="tag">{t(`guide.own.${is}`)}</span>;
}

export function RulingTag(): ReactElement {
  const { t } = useTranslation();
  return <span className="tag">{t('guide.ruling')}</span>;
}

interface PassageBodyProps {
  readonly rules: (t: TFunction) => Rules;
  /** The figure's controls, its stills and the ways on. */
  readonly children: ReactNode;
}

/** The rules on one subject, what there is to try, and last the rulings, folded and marked as ours. */
export function PassageBody({ rules, children }: PassageBodyProps): ReactElement {
  const { t } = useTranslation();
  const { gist, printed, family, rulings = {}, try: invitation, note } = rules(t);
  const ours = Object.values(rulings);
  return (
    <>
      <p>{Object.values({ ...printed, ...family, ...(gist && { gist }) }).join(' ')}</p>
      {invitation && (
        <p className="invitation">
          <Hand aria-hidden />
          {invitation}
        </p>
      )}
      {children}
      {note && <p className="note">{note}</p>}
      {ours.length > 0 && (
        <Fold title={t('guide.rulings')}>
          <p className="legend">{t('guide.legend')}</p>
          {ours.map((sentence) => (
            <p key={sentence} className="ruling">
              <RulingTag /> {sentence}
            </p>
          ))}
        </Fold>
      )}
    </>
  );
}

interface OnwardProps {
  readonly lesson?: LessonId;
  /** Starts a game by these rules. `back` is for the one that the reader is playing. */
  readonly play?: (() => void) | 'back';
}

export function Onward({ lesson, play }: OnwardProps): ReactElement {
  const { t } = useTranslation();
  const Icon = play === 'back' ? Undo2 : Play;
  return (
    <div className="row onward">
      {lesson && (
        <button type="button" className="button" onClick={() => goTo(lessonAddress(lesson))}>
          <GraduationCap aria-hidden />
          {t('learn.path.lesson')}
        </button>
      )}
      {play && (
        <button type="button" className="button" onClick={play === 'back' ? leaveScreen : () => play()}>
          <Icon aria-hidden />
          {t(play === 'back' ? 'guide.backToGame' : 'lesson.playNow')}
        </button>
      )}
    </div>
  );
}

export interface Still {
  readonly diagram: ReactNode;
  /** The diagram in words. */
  readonly label: string;
  readonly caption: string;
}

/** A figure as flat diagrams: for print, for a screen reader, and without WebGL. */
export function Stills({ stills }: { readonly stills: (t: TFunction) => readonly Still[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="stills">
      {stills(t).map(({ diagram, label, caption }) => (
        <figure key={caption}>
          <div role="img" aria-label={label}>
            {diagram}
          </div>
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}
