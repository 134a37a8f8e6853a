import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ONLINE_SAVE } from '../../device/saves.ts';
import type { SocketConnection } from '../../online/socketConnection.ts';
import { SeatExtras } from '../frame/SeatCard.tsx';
import { createGameDriver } from '../games/gameDriver.tsx';
import type { GameActions, GameUi } from '../games/gameUi.ts';
import { showReplay } from '../games/openGame.ts';
import { notify } from '../messages/notices.ts';
import type { Driver } from '../navigation/driver.ts';
import { Chime } from './chime.ts';
import { keepStored } from './keepStored.ts';
import { OnlineControls } from './OnlineControls.tsx';
import { OnlinePrompt } from './OnlinePrompt.tsx';
import { PresenceTag } from './Presence.tsx';
import { attempt } from './problems.ts';
import { ReactionBubble } from './reactions.tsx';
import { nameOf, type OnlineProps, useOnline } from './useOnline.ts';
import { usePlayback } from './usePlayback.ts';
import { useTurnAlert } from './useTurnAlert.ts';
import './online.css';

export interface Exits {
  leave(): void;
  /** Opens another game under the same key. */
  follow(game: string): void;
}

/** The header is there exactly while the game is on the table, so what must last that long lives here. */
function OnlineHeader({
  chime,
  children,
  ...props
}: OnlineProps & { chime: Chime; children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const { connection } = props;
  const { company, channel } = useOnline(connection);
  usePlayback(props);
  useTurnAlert(props, chime);
  const extrasFor = (name: string): ReactNode => {
    const seat = company.seats.find((state) => state.seat === name);
    return (
      seat && (
        <>
          {/* With no connection nobody can tell who is here, and whoever has gone to the rematch is not away. */}
          {(seat.mine || (channel.is !== 'connecting' && !company.rematch)) && <PresenceTag seat={seat} />}
          <ReactionBubble connection={connection} seat={name} name={nameOf(t, seat)} />
        </>
      )
    );
  };
  return <SeatExtras value={extrasFor}>{children}</SeatExtras>;
}

/** A watcher cannot ask for a rematch, and so waits for the players to. */
function waitForRematch(connection: SocketConnection): Promise<void> {
  notify({ kind: 'news', text: (t) => t('online.followsRematch') });
  return new Promise((resolve) => connection.watch(() => connection.company?.rematch && resolve()));
}

function actionsOf(connection: SocketConnection, { follow }: Exits): GameActions {
  let isLeaving = false;
  async function rematch(): Promise<void> {
    if (isLeaving) {
      return;
    }
    isLeaving = true;
    if (!connection.company?.rematch) {
      await (connection.seats.length > 0 ? attempt(connection, { type: 'rematch' }) : waitForRematch(connection));
    }
    const next = connection.company?.rematch?.game;
    isLeaving = false;
    if (next) {
      follow(next);
    }
  }
  function showMove(moveCount = 0): void {
    const record = connection.latest?.record;
    if (record) {
      void showReplay(record, moveCount);
    }
  }
  return { rematch: () => void rematch(), replay: () => showMove(), showMove };
}

/** A game's usual driver, with the other players and the connection added to each of its parts. */
export function createOnlineDriver(gameUi: GameUi, connection: SocketConnection, exits: Exits): Driver {
  const driver = createGameDriver(gameUi, connection, actionsOf(connection, exits), exits.leave);
  const stopStoring = keepStored(driver.game.getState(), connection);
  const chime = new Chime();
  const { game: id } = connection.visit;
  return {
    ...driver,
    saveId: () => ONLINE_SAVE + id,
    header: (game) => (
      <OnlineHeader key={id} game={game} connection={connection} chime={chime}>
        {driver.header(game)}
      </OnlineHeader>
    ),
    prompt: (game) => (
      <OnlinePrompt game={game} connection={connection}>
        {driver.prompt(game)}
      </OnlinePrompt>
    ),
    controls: (game) => (
      <OnlineControls game={game} connection={connection}>
        {driver.controls(game)}
      </OnlineControls>
    ),
    close(): void {
      stopStoring();
      chime.close();
      driver.close();
    },
  };
}
