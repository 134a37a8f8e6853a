import { lazy, type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { describeHint } from '../describeHint.ts';
import { reportUnloaded } from '../notices.ts';
import { type Sitting, useSession } from '../sitting.ts';
import { Bubble } from './Bubble.tsx';
import { explain, useExplanation } from './explanation.ts';
import { Guard } from './Guard.tsx';

const ReplayBar = lazy(() => import('../replay/ReplayBar.tsx'));
const ReplayPrompt = lazy(() => import('../replay/ReplayPrompt.tsx'));

/** A phone shows only these, or the words would cover the table. A screen reader gets them all. */
const LATEST_SENTENCES = 2;

interface FooterProps {
  readonly sitting: Sitting;
}

function Prompt({ sitting }: FooterProps): ReactElement {
  const { t } = useTranslation();
  const { face, session, coach } = sitting;
  const { hint, view } = useSession(session);
  if (coach) {
    return <coach.Prompt session={session} />;
  }
  if (session.role === 'replay') {
    return (
      <Guard onFailure={reportUnloaded}>
        <ReplayPrompt sitting={sitting} />
      </Guard>
    );
  }
  if (hint === 'thinking') {
    return <>{t('page.thinking')}</>;
  }
  if (hint) {
    const move = face.nameMove?.(t, hint.move, view);
    return <>{`${move ? t('page.hint', { move }) : ''} ${describeHint(t, hint)}`}</>;
  }
  return <face.Prompt session={session} />;
}

function Controls({ sitting }: FooterProps): ReactElement {
  const { face, session, coach } = sitting;
  if (session.role === 'replay') {
    return (
      <Guard onFailure={reportUnloaded}>
        <ReplayBar sitting={sitting} />
      </Guard>
    );
  }
  return coach ? <coach.Controls session={session} /> : <face.Controls session={session} />;
}

export function Footer({ sitting }: FooterProps): ReactElement {
  const { t } = useTranslation();
  const { record, shown } = useSession(sitting.session);
  const told = sitting.face.tell(t, record, shown);
  const isResult = sitting.session.role === 'game' && shown.toMove === null;
  const { text, serial } = useExplanation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: an explanation is stale once the record has changed.
  useEffect(() => explain(null), [record]);
  return (
    <div className="footer">
      <div className="line">
        {text && <Bubble key={serial} text={text} />}
        <p className="status" role="status" data-result={isResult || undefined}>
          <span className="told">
            <span className="earlier">{told.slice(0, -LATEST_SENTENCES).join(' ')}</span>{' '}
            {told.slice(-LATEST_SENTENCES).join(' ')}
          </span>{' '}
          <strong className="prompt">
            <Prompt sitting={sitting} />
          </strong>
        </p>
      </div>
      <fieldset className="toolbar" aria-label={t('page.tools')}>
        <Controls sitting={sitting} />
      </fieldset>
    </div>
  );
}
