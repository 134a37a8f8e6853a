import { holesOf } from '../../puzzles/draft.ts';
import { makeFreeHash } from '../../rules/foldalatti/freeLink.ts';
import { screenRoom } from '../kit/room.ts';
import { PAGE_ACTIONS } from '../screens/actions.ts';
import type { ButtonAction } from '../state/actions.tsx';
import { gameState } from '../state/activeGame.ts';
import type { GameMenu } from '../state/gameModule.ts';
import { topLayer } from '../state/navigation.ts';
import { addressWith } from '../state/sharing.ts';
import { BLOCK_ACTIONS } from './actions.ts';
import type { BlockGame } from './blockState.ts';

function isOn(role: string): boolean {
  return topLayer()?.screen.role === role;
}

/** Some rules leave it no room in a phone's toolbar. */
const TIP: ButtonAction<BlockGame> = {
  ...BLOCK_ACTIONS.tip,
  isOffered(game) {
    const { view, hidden } = gameState(game);
    const { options } = view.standing ?? {};
    return (options?.turning === true || options?.mode === 'solitaire') && !hidden && isOn('game');
  },
};

const HINT: ButtonAction<BlockGame> = {
  ...PAGE_ACTIONS.hint,
  isOffered: (game) => screenRoom() === 'narrow' && isOn('game') && PAGE_ACTIONS.hint.isOffered(game),
};

export const menu: GameMenu<BlockGame> = {
  moreTools: [HINT, TIP],
  linkToPosition: (game) => (isOn('free') ? addressWith(makeFreeHash(holesOf(gameState(game).view))) : null),
};
