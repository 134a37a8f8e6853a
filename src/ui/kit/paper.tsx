import { Printer } from 'lucide-react';
import { type ReactElement, type ReactNode, useLayoutEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import './paper.css';

/** The styles cannot ask for themselves, as Firefox 115 has no `:has()`. */
function notePaper(): void {
  document.documentElement.toggleAttribute('data-paper', document.querySelector('.printed') !== null);
}

/** While it is in view, printing the page prints these `Sheet`s and nothing else. The screen shows them too. */
export function Paper({ children }: { readonly children: ReactNode }): ReactElement {
  const [printed] = useState(() => Object.assign(document.createElement('div'), { className: 'paper printed' }));
  useLayoutEffect(() => {
    document.body.append(printed);
    notePaper();
    return () => {
      printed.remove();
      notePaper();
    };
  }, [printed]);
  return (
    <>
      <div className="paper">{children}</div>
      {/* A dialog cannot run over several pages, so a copy lies outside it. */}
      {createPortal(children, printed)}
    </>
  );
}

interface SheetProps {
  readonly title: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** It starts a page. A4 and Letter both have room for 178 by 247 mm. */
export function Sheet({ title, className = '', children }: SheetProps): ReactElement {
  return (
    <section className={`sheet ${className}`}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function PrintButton({ isPrimary }: { readonly isPrimary?: boolean }): ReactElement {
  const { t } = useTranslation();
  return (
    <button type="button" className={isPrimary ? 'button primary' : 'button'} onClick={() => window.print()}>
      <Printer aria-hidden />
      {t('page.print')}
    </button>
  );
}
