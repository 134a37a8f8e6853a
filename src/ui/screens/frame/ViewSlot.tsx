import type { ReactElement, ReactNode } from 'react';
import { useTable } from '../../../scene/table/tableState.ts';
import { Passing } from '../../kit/Passing.tsx';
import { ActionButton } from '../../state/actions.tsx';
import type { GameProps } from '../../state/activeGame.ts';
import { PAGE_ACTIONS } from '../actions.ts';
import './headerSlots.css';

export function useViewMoved(): boolean {
  return useTable((table) => table.viewMoved);
}

/** The header's place for Reset view, which is there once the view has moved. The children stand there otherwise. */
export function ViewSlot({ game, children }: GameProps & { readonly children?: ReactNode }): ReactElement {
  return (
    <span className="header-slot">
      {useViewMoved() ? (
        <Passing heir=".header [aria-haspopup]">
          <ActionButton action={PAGE_ACTIONS.resetView} game={game} className="round" />
        </Passing>
      ) : (
        children
      )}
    </span>
  );
}
