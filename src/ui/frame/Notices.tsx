import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useTable } from '../../scene/table/tableState.ts';
import { useGameState } from '../games/activeGame.ts';
import type { GameProps } from '../games/gameUi.ts';
import { notify, useNotice } from '../messages/notices.ts';
import { currentScreen, useNavigation } from '../navigation/navigation.ts';
import { useUpdate } from '../offline/useUpdate.ts';
import { downloadGame } from '../sharing/sharing.ts';
import { LoadingSign } from './Loading.tsx';

interface CardProps {
  readonly isError?: boolean;
  readonly children: ReactNode;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Its action is the only way on, so it cannot be dismissed. */
  readonly stays?: boolean;
  readonly onClose?: () => void;
}

function NoticeCard({ isError, children, action, stays, onClose }: CardProps): ReactElement | null {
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

export function Notices({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { unsaved, stalled } = useGameState(game).status;
  const trouble = useTable((table) => table.trouble);
  const tableLoading = useTable((table) => table.surface === 'loading');
  const inDialog = useNavigation((navigation) => Boolean(currentScreen(navigation)?.dialog));
  const update = useUpdate();
  return (
    <div className="notices" aria-live="polite">
      {!inDialog && <LatestNotice />}
      <LoadingSign also={tableLoading && !trouble} />
      {trouble && (
        <NoticeCard isError stays={trouble.part === 'model'} action={{ label: t('page.retry'), run: trouble.retry }}>
          {t(`page.notice.${trouble.part}`)}
        </NoticeCard>
      )}
      {stalled && (
        <NoticeCard isError stays action={{ label: t('page.retry'), run: () => game.presenter.resume() }}>
          {t('page.notice.stalled')}
        </NoticeCard>
      )}
      {unsaved && (
        <NoticeCard isError action={{ label: t('page.menu.saveFile'), run: () => downloadGame(game) }}>
          {t('page.notice.unsaved')}
        </NoticeCard>
      )}
      {update && !unsaved && (
        <NoticeCard action={{ label: t('page.notice.update'), run: update }}>{t('page.notice.newVersion')}</NoticeCard>
      )}
    </div>
  );
}
