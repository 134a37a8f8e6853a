import type { ReactElement, ReactNode } from 'react';

interface PanelProps {
  readonly label: string;
  readonly className?: string;
  /** It scrolls where the screen has no room for all of it. */
  readonly children: ReactNode;
  /** Buttons that stay in view under it. */
  readonly actions?: ReactNode;
}

/** The page's side panel: beside the table, or under it on an upright screen. It takes its room from the table. */
export function Panel({ label, className = '', children, actions }: PanelProps): ReactElement {
  return (
    <section className={`panel ${className}`} aria-label={label}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with the focus, keys can scroll it. */}
      <div className="panel-body" tabIndex={0}>
        {children}
      </div>
      {actions && <div className="panel-actions">{actions}</div>}
    </section>
  );
}
