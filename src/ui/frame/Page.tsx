import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Table } from '../../scene/table/Table.tsx';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { type Sitting, useSitting } from '../sitting.ts';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { useInsets } from './useInsets.ts';
import { usePageShortcuts } from './usePageShortcuts.ts';
import { ViewButtons } from './ViewButtons.tsx';
import '../styles/frame.css';
import '../styles/toolbar.css';

function LaidTable({ sitting }: { readonly sitting: Sitting }): ReactElement {
  const { t } = useTranslation();
  const { face, session } = sitting;
  const busy = useStore(session.store, (state) => state.busy);
  const gap = useRef<HTMLDivElement>(null);
  useInsets(gap);
  usePageShortcuts();
  return (
    <main className="page" data-role={session.role}>
      <Header sitting={sitting} />
      <div className="scene">
        <Table label={t('page.table')} busy={busy} overlay={<face.Overlay session={session} />}>
          <face.Scene session={session} />
        </Table>
      </div>
      <div className="middle">
        <Notices session={session} />
        <div className="gap" ref={gap}>
          <ViewButtons />
        </div>
      </div>
      <Footer sitting={sitting} />
      <Dialogs sitting={sitting} />
    </main>
  );
}

export function Page(): ReactElement | null {
  const sitting = useSitting((state) => state.sitting);
  return sitting && <LaidTable sitting={sitting} />;
}
