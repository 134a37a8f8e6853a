import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { watchForUpdates } from '../../../device/updates.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { LoadingSign } from '../../kit/loading.tsx';
import { LatestNotice, NoticeCard } from '../../kit/notices.tsx';
import { type GameProps, useGameState } from '../../state/activeGame.ts';
import { showsDialog, topLayer, useNavigation } from '../../state/navigation.ts';
import { downloadGame } from '../../state/sharing.ts';

let watching = false;

/** The way to a new version, once one is waiting. Storing the app waits until the table is drawn. */
function useUpdate(): (() => void) | null {
  const drawn = useTable((table) => table.surface !== 'loading');
  const [update, setUpdate] = useState<{ apply: () => void } | null>(null);
  useEffect(() => {
    if (drawn && !watching) {
      watching = true;
      watchForUpdates((apply) => setUpdate({ apply }));
    }
  }, [drawn]);
  return update?.apply ?? null;
}

export function Notices({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { unsaved, stalled, copies } = useGameState(game).status;
  const trouble = useTable((table) => table.trouble);
  const tableLoading = useTable((table) => table.surface === 'loading');
  const inDialog = useNavigation((navigation) => showsDialog(topLayer(navigation)));
  const table = useNavigation(({ layers }) => layers[0]?.screen);
  const update = useUpdate();
  return (
    <div className="notices" aria-live="polite">
      {!inDialog && <LatestNotice />}
      {!inDialog && table?.notices?.()}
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
      {copies && <NoticeCard key={copies}>{t('page.notice.copied')}</NoticeCard>}
      {update && !unsaved && (
        <NoticeCard action={{ label: t('page.notice.update'), run: update }}>{t('page.notice.newVersion')}</NoticeCard>
      )}
    </div>
  );
}
