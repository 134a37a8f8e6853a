import { lazy, type ReactNode } from 'react';
import type { PresenterState } from '../../presenter/presenterState.ts';
import type { GameId } from '../../rules/game.ts';
import { BlockRules } from '../foldalatti/guide/BlockRules.tsx';

interface RulePage {
  /** `playing` is this game as it stands on the table, or null if another does. */
  Rules(props: { readonly playing: PresenterState | null }): ReactNode;
}

export const RULE_PAGES: Readonly<Record<GameId, RulePage>> = {
  foldalatti: { Rules: BlockRules },
  ludo: { Rules: lazy(() => import('../ludo/guide/LudoRules.tsx')) },
};
