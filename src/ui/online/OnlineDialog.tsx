import type { ReactElement } from 'react';
import { SocketConnection } from '../../online/socketConnection.ts';
import type { GameProps } from '../games/gameUi.ts';
import { GoOnlineDialog } from './GoOnlineDialog.tsx';
import { PlayersDialog } from './PlayersDialog.tsx';

export default function OnlineDialog({ game }: GameProps): ReactElement {
  const { connection } = game;
  return connection instanceof SocketConnection ? (
    <PlayersDialog game={game} connection={connection} />
  ) : (
    <GoOnlineDialog game={game} />
  );
}
