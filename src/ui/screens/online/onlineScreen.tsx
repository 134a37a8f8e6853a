import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Chime } from '../../../device/chime.ts';
import { ONLINE_SAVE } from '../../../device/saves.ts';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import { notify } from '../../kit/notices.tsx';
import type { ActiveGame, FollowUps, GameUi, Screen } from '../../state/activeGame.ts';
import { SeatExtras } from '../frame/SeatCard.tsx';
import { createGameScreen } from '../play/gameScreen.tsx';
import { keepStored } from './keepStored.ts';
import { OnlineControls } from './OnlineControls.tsx';
import { OnlineNotices } from './OnlineNotices.tsx';
import { OnlinePrompt } from './OnlinePrompt.tsx';
import { PlayersDialog } from './PlayersDialog.tsx';
import { usePlayback } from './playback.ts';
import { attempt } from './problems.ts';
import { ReactionBubble } from './reactions.tsx';
import { PresenceTag } from './SeatList.tsx';
import { unsentAmong } from './trouble.ts';
import { TurnAlert } from './turnAlert.ts';
import { UnsentDialog } from './UnsentDialog.tsx';
import { departuresIn, nameOf, type OnlineProps, useOnline } from './useOnline.ts';
import './online.css';

export interface Exits {
  leave(): void;
  /** Opens another game under the same key. */
  follow(game: string): void;
}

/** The header is there exactly while the game is in view, so what must last that long lives here. */
function OnlineHeader({ children, ...props }: OnlineProps & { children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const { connection } = props;
  const { roster, channel } = useOnline(connection);
  usePlayback(props);
  const extrasFor = (name: string): ReactNode => {
    const seat = roster.seats.find((state) => state.seat === name);
    return (
      seat && (
        <>
          {/* With no connection nobody can tell who is here, and whoever has gone to the rematch is not away. */}
          {(seat.mine || (channel.is !== 'connecting' && !roster.rematch)) && <PresenceTag seat={seat} />}
          <ReactionBubble connection={connection} seat={name} name={nameOf(t, roster, name)} />
        </>
      )
    );
  };
  return <SeatExtras value={extrasFor}>{children}</SeatExtras>;
}

/** A watcher cannot ask for a rematch, and so waits for the players to. */
function waitForRematch(connection: SocketConnection): Promise<void> {
  notify({ kind: 'news', text: (t) => t('online.followsRematch') });
  return new Promise((resolve) => connection.watch(() => connection.roster?.rematch && resolve()));
}

function followUpsOf(connection: SocketConnection, { follow }: Exits): FollowUps {
  let isLeaving = false;
  async function rematch(): Promise<void> {
    if (isLeaving) {
      return;
    }
    isLeaving = true;
    if (!connection.roster?.rematch) {
      await (connection.seats.length > 0 ? attempt(connection, { type: 'rematch' }) : waitForRematch(connection));
    }
    const next = connection.roster?.rematch?.game;
    isLeaving = false;
    if (next) {
      follow(next);
    }
  }
  return { rematch: () => void rematch() };
}

/** While a computer stands in, the table refuses its owner's move before the server hears of it. Gives the way to stop. */
function takeBackByMoving({ presenter }: ActiveGame, connection: SocketConnection): () => void {
  return presenter.store.subscribe(({ refusal }, before) => {
    const own = connection.roster?.seats.find(({ mine, holder }) => mine && holder === 'standIn');
    if (own && refusal && refusal !== before.refusal) {
      void attempt(connection, { type: 'takeBack', seat: own.seat });
    }
  });
}

/** A game's usual screen, with the other players and the connection added to each of its parts. */
export function createOnlineScreen(gameUi: GameUi, connection: SocketConnection, exits: Exits): Screen {
  const { game: id } = connection.visit;
  const screen = createGameScreen(
    gameUi,
    connection,
    followUpsOf(connection, exits),
    { playedIn: ONLINE_SAVE + id },
    () => departuresIn(connection.roster),
  );
  const stopStoring = keepStored(screen.game.getState(), connection);
  const stopTakingBack = takeBackByMoving(screen.game.getState(), connection);
  const chime = new Chime(id);
  const isAllSent = (): boolean => unsentAmong(connection.unanswered) === null;
  const warnOfUnsent = (event: Event): void =>
    connection.channel.is === 'open' || isAllSent() ? undefined : event.preventDefault();
  window.addEventListener('beforeunload', warnOfUnsent);
  return {
    ...screen,
    saveId: () => ONLINE_SAVE + id,
    toFreePlay: exits.leave,
    // They are needed in a break, when nothing more could be loaded.
    dialogs: { online: () => <PlayersDialog game={screen.game.getState()} connection={connection} /> },
    keepSafe: isAllSent,
    unsafeDialog: () => <UnsentDialog connection={connection} />,
    notices: () => <OnlineNotices connection={connection} />,
    background: () => <TurnAlert key={id} game={screen.game.getState()} connection={connection} chime={chime} />,
    header: (game) => (
      <OnlineHeader key={id} game={game} connection={connection}>
        {screen.header(game)}
      </OnlineHeader>
    ),
    prompt: (game) => (
      <OnlinePrompt game={game} connection={connection}>
        {screen.prompt(game)}
      </OnlinePrompt>
    ),
    controls: (game) => (
      <OnlineControls game={game} connection={connection}>
        {screen.controls(game)}
      </OnlineControls>
    ),
    close(): void {
      window.removeEventListener('beforeunload', warnOfUnsent);
      stopStoring();
      stopTakingBack();
      chime.close();
      screen.close();
    },
  };
}
