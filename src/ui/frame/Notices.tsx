import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useTable } from '../../scene/table/tableState.ts';
import { useDialog } from '../dialogs/openDialog.ts';
import type { SessionProps } from '../face.ts';
import { notify, useNotice } from '../notices.ts';
import { useUpdate } from '../offline/useUpdate.ts';
import { downloadRecord, reloadKeepingGame } from '../sharing.ts';
import { useSession } from '../sitting.ts';

interface CardProps {
  readonly isError?: boolean;
  readonly children: ReactNode;
  readonly action?: { readonly label: string; readonly run: () => void };
  readonly onClose?: () => void;
}

function NoticeCard({ isError, children, action, onClose }: CardProps): ReactElement | null {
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
      <button
        type="button"
        className="round plain"
        aria-label={t('page.dismiss')}
        onClick={onClose ?? (() => setClosed(true))}
      >
        <X aria-hidden />
      </button>
    </div>
  );
}

/** The answer to what the user last tried. An open dialog shows it, as the page behind is out of reach. */
export function LatestNotice(): ReactElement | null {
  const { t } = useTranslation();
  const notice = useNotice((state) => state.notice);
  const resume = notice?.resume && { label: t('page.notice.resume'), run: notice.resume };
  return (
    notice && (
      <NoticeCard
        isError={notice.kind === 'error'}
        action={notice.offersReload ? { label: t('page.retry'), run: reloadKeepingGame } : resume}
        onClose={() => notify(null)}
      >
        {notice.text(t)}
      </NoticeCard>
    )
  );
}

export function Notices({ session }: SessionProps): ReactElement {
  const { t } = useTranslation();
  const { unsaved, stalled, record } = useSession(session);
  const trouble = useTable((table) => table.trouble);
  const inDialog = useDialog((state) => state.open !== null);
  const update = useUpdate();
  return (
    <div className="notices" aria-live="polite">
      {!inDialog && <LatestNotice />}
      {trouble && (
        <NoticeCard isError action={{ label: t('page.retry'), run: trouble.retry }}>
          {t(`page.notice.${trouble.part}`)}
        </NoticeCard>
      )}
      {stalled && (
        <NoticeCard isError action={{ label: t('page.retry'), run: () => session.goOn() }}>
          {t('page.notice.stalled')}
        </NoticeCard>
      )}
      {unsaved && (
        <NoticeCard isError action={{ label: t('page.menu.saveFile'), run: () => downloadRecord(record) }}>
          {t('page.notice.unsaved')}
        </NoticeCard>
      )}
      {update && !unsaved && (
        <NoticeCard action={{ label: t('page.notice.update'), run: update }}>{t('page.notice.newVersion')}</NoticeCard>
      )}
    </div>
  );
}
