import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Connection } from '../../connection/connection.ts';
import { forcedMove } from '../../presenter/pacing.ts';
import { moveCamera } from '../../scene/table/cameraControl.ts';
import { GameHeading } from '../frame/GameHeading.tsx';
import { describeHint } from '../messages/describeHint.ts';
import { type Driver, driving } from '../navigation/driver.ts';
import { createActiveGame, useGameState, useHint } from './activeGame.ts';
import type { GameActions, GameProps, GameUi } from './gameUi.ts';
import { onceTableIsSet } from './onceTableIsSet.ts';

/** A hint that was asked for, or else the game's own next step. */
function Prompt({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { view } = useGameState(game);
  const hint = useHint(game);
  if (hint === 'thinking') {
    return <>{t('page.thinking')}</>;
  }
  if (hint) {
    const move = game.gameUi.nameMove?.(t, hint.move, view);
    return <>{`${move ? t('page.hint', { move }) : ''} ${describeHint(t, hint)}`}</>;
  }
  return <game.gameUi.Prompt game={game} />;
}

/** A game that is played, through any connection. */
export function createGameDriver(
  gameUi: GameUi,
  connection: Connection,
  actions: GameActions,
  onFreePlay: () => void,
): Driver {
  const game = createActiveGame(
    gameUi,
    connection,
    { paced: true, keepsTelling: true, autoMove: (update) => forcedMove(connection, update) },
    actions,
  );
  moveCamera('home');
  return {
    ...onceTableIsSet(driving(game)),
    role: 'game',
    header: () => <GameHeading game={game} onFreePlay={onFreePlay} />,
    prompt: () => <Prompt game={game} />,
    controls: () => <gameUi.Controls game={game} />,
  };
}
