import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Connection } from '../../../connection/connection.ts';
import { forcedMove } from '../../../presenter/pacing.ts';
import { moveCamera } from '../../../scene/table/cameraControl.ts';
import { describeHint } from '../../../words/wording.ts';
import {
  createActiveGame,
  type FollowUps,
  type GameProps,
  type GameUi,
  gameState,
  type Screen,
  showing,
  useGameState,
  useHint,
} from '../../state/activeGame.ts';
import { GameHeader } from '../frame/headers.tsx';
import { ResultSlot } from './ResultSlot.tsx';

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

/** A game that is played, through any connection. `isScored` says at its end whether it adds to the running score. */
export function createGameScreen(
  gameUi: GameUi,
  connection: Connection,
  followUps: FollowUps,
  isScored: () => boolean,
): Screen {
  const game = createActiveGame(
    gameUi,
    connection,
    { paced: true, keepsTelling: true, autoMove: (update) => forcedMove(connection, update) },
    followUps,
  );
  moveCamera('home');
  return {
    ...showing(game, gameState(game).setup.view === 'memory' ? 'whenSeen' : 'whenDrawn'),
    role: 'game',
    header: () => <GameHeader game={game} />,
    prompt: () => <Prompt game={game} />,
    controls: () => <gameUi.Controls game={game} />,
    panel: () => <ResultSlot game={game} isScored={isScored} />,
  };
}
