import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Table } from '../../scene/table/Table.tsx';
import { useTable } from '../../scene/table/tableState.ts';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import type { Driver } from '../navigation/driver.ts';
import { currentScreen, useNavigation } from '../navigation/navigation.ts';
import { ResultSlot } from '../result/ResultSlot.tsx';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { useAppearance } from './useAppearance.ts';
import { useInsets } from './useInsets.ts';
import { usePageShortcuts } from './usePageShortcuts.ts';
import { useWakeLock } from './useWakeLock.ts';
import { ViewButtons } from './ViewButtons.tsx';
import '../styles/frame.css';
import '../styles/toolbar.css';
import '../styles/largeText.css';

export function Frame({ driver }: { readonly driver: Driver }): ReactElement {
  const { t } = useTranslation();
  const game = useStore(driver.game);
  const busy = useStore(game.presenter.store, (state) => state.busy);
  const flat = useTable((table) => table.surface === 'noWebgl');
  const gap = useRef<HTMLDivElement>(null);
  useInsets(gap);
  usePageShortcuts();
  useAppearance();
  useWakeLock(game, driver.role);
  return (
    <main className="page" data-role={driver.role} data-game={game.gameUi.rules.id} data-flat={flat || undefined}>
      <Header>{driver.header(game)}</Header>
      <div className="scene">
        <Table label={t('page.table')} busy={busy} overlay={<game.gameUi.Overlay game={game} />}>
          <game.gameUi.Scene game={game} />
        </Table>
      </div>
      <div className="middle">
        <Notices game={game} />
        <div className="gap" ref={gap}>
          <ViewButtons>{game.gameUi.ViewTools && <game.gameUi.ViewTools game={game} />}</ViewButtons>
        </div>
        <ResultSlot game={game} driver={driver} />
      </div>
      <Footer game={game} driver={driver} />
      <Dialogs />
    </main>
  );
}

export function Page(): ReactElement | null {
  const driver = useNavigation((navigation) => currentScreen(navigation)?.driver);
  return driver ? <Frame driver={driver} /> : null;
}
