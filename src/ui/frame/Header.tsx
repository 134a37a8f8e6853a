import { Menu } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { openDialog } from '../navigation/navigation.ts';

export function Header({ children }: { readonly children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  return (
    <header className="header">
      {children}
      <button type="button" className="button stacked" aria-haspopup="dialog" onClick={() => openDialog('menu')}>
        <Menu aria-hidden />
        {t('page.menu.title')}
      </button>
    </header>
  );
}
