import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import type { Problem } from '../../rules/record/problem.ts';
import { describeProblem, type Options } from '../../words/describeProblem.ts';
import type { Wording } from '../../words/texts.ts';

export interface Notice {
  readonly kind: 'error' | 'news';
  readonly text: Wording;
  readonly action?: { readonly label: Wording; readonly run: () => void };
}

export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

/** A notice ends with the next dialog or screen. */
export function notify(notice: Notice | null): void {
  useNotice.setState({ notice });
}

export function reportProblem(problem: Problem, of: 'game' | 'puzzle' | 'position' = 'game', options?: Options): void {
  notify({
    kind: 'error',
    text: (t) => t(`page.notice.notOpened.${of}`, { why: describeProblem(t, problem, options) }),
  });
}

interface CardProps {
  readonly isError?: boolean;
  readonly children: ReactNode;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Its action is the only way on, so it cannot be dismissed. */
  readonly stays?: boolean;
  readonly onClose?: () => void;
}

export function NoticeCard({ isError, children, action, stays, onClose }: CardProps): ReactElement | null {
  const { t } = useTranslation();
  const [closed, setClosed] = useState(false);
  if (closed) {
    return null;
  }
  return (
    <div className="notice" data-error={isError || undefined}>
      <p role={isError ? 'alert' : undefined}>{children}</p>
      {action && (
        <button type="button" className="button" onClick={action.run}>
          {action.label}
        </button>
      )}
      {!stays && (
        <button
          type="button"
          className="round plain"
          aria-label={t('page.dismiss')}
          onClick={onClose ?? (() => setClosed(true))}
        >
          <X aria-hidden />
        </button>
      )}
    </div>
  );
}

/** The answer to what the user last tried. An open dialog shows it, as the page behind is out of reach. */
export function LatestNotice(): ReactElement | null {
  const { t } = useTranslation();
  const notice = useNotice((state) => state.notice);
  return (
    notice && (
      <NoticeCard
        isError={notice.kind === 'error'}
        action={notice.action && { label: notice.action.label(t), run: notice.action.run }}
        onClose={() => notify(null)}
      >
        {notice.text(t)}
      </NoticeCard>
    )
  );
}
