import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useTable } from '../../scene/table/tableState.ts';
import { Passing } from '../kit/Passing.tsx';
import { Slot } from '../kit/Tool.tsx';
import { ActionTool, type ButtonAction, useKeys } from '../state/actions.tsx';
import { useGameState } from '../state/activeGame.ts';
import { BLOCK_ACTIONS, hasSlowPush } from './actions.ts';
import { type BlockGame, type BlockProps, liesOpen } from './blockState.ts';
import './tools.css';

/** Cutaway, and on either side of it the slots of X-ray and Slow push, which are there while the block is open. */
export function InsideTools({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const { xray, cutaway, slowPush } = BLOCK_ACTIONS;
  const { hidden } = useGameState(game);
  const isOpen = liesOpen(useStore(game.ui)) && !hidden;
  useTable((table) => table.surface);
  useKeys(game, xray, slowPush);
  const whileOpen = (action: ButtonAction<BlockGame>): ReactElement => (
    <Slot labels={[t(action.name)]}>
      {isOpen && (
        <Passing heir=".inside-tools > .tool">
          <ActionTool action={action} game={game} />
        </Passing>
      )}
    </Slot>
  );
  return (
    <span className="inside-tools" data-open={isOpen || undefined}>
      {whileOpen(xray)}
      <ActionTool action={cutaway} game={game} />
      {hasSlowPush(game) && whileOpen(slowPush)}
    </span>
  );
}
