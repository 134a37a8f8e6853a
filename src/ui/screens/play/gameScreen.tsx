import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Connection } from '../../../connection/connection.ts';
import { forcedMove } from '../../../presenter/pacing.ts';
import type { Departures } from '../../../referee/match.ts';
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
import { DeparturesNow } from './departures.ts';
import { ResultSlot, type Scoring } from './ResultSlot.tsx';

/** A move that waits for its second tap, a hint that was asked for, or else the game's own next step. */
function Prompt({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { view, proposed } = useGameState(game);
  const hint = useHint(game);
  if (proposed) {
    return <>{t('page.tapAgain', { move: game.gameUi.nameMove?.(t, proposed, view) ?? '' })}</>;
  }
  if (hint === 'thinking') {
    return <>{t('page.thinking')}</>;
  }
  if (hint) {
    const move = game.gameUi.nameMove?.(t, hint.move, view);
    return <>{`${move ? t('page.hint', { move }) : ''} ${describeHint(t, hint)}`}</>;
  }
  return <game.gameUi.Prompt game={game} />;
}

/** A game that is played, through any connection. By its `scoring`, it adds to the running score unless others finish it. */
export function createGameScreen(
  gameUi: GameUi,
  connection: Connection,
  followUps: FollowUps,
  scoring: Scoring,
  departures: () => Departures,
): Screen {
  const game = createActiveGame(
    gameUi,
    connection,
    { paced: true, keepsTelling: true, autoMove: (update) => forcedMove(connection, update) },
    followUps,
  );
  const told = (part: ReactElement): ReactElement => <DeparturesNow value={departures}>{part}</DeparturesNow>;
  moveCamera('home');
  return {
    ...showing(game, gameState(game).setup.view === 'memory' ? 'whenSeen' : 'whenDrawn'),
    role: 'game',
    header: () => told(<GameHeader game={game} />),
    prompt: () => told(<Prompt game={game} />),
    controls: () => <gameUi.Controls game={game} />,
    panel: () => told(<ResultSlot game={game} scoring={scoring} />),
  };
}
