import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useTable } from './tableState.ts';

export interface TableProps {
  /** The game's scene, inside the canvas. It may be lazy. */
  readonly children: ReactNode;
  /** Buttons and labels that lie over the scene. They stay without WebGL. */
  readonly overlay: ReactNode;
  /** The table's accessible name. */
  readonly label: string;
  /** The page is still showing a move, so the table is busy even if nothing moves. */
  readonly busy: boolean;
}

export function Table({ overlay, label, busy }: TableProps): ReactElement {
  useEffect(() => useTable.setState({ surface: 'noWebgl' }), []);
  return (
    <section className="table" aria-label={label} aria-busy={busy}>
      {overlay}
    </section>
  );
}
