import { readOnlineGame, storeOnlineGame, summaryOf } from '../../../device/onlineSaves.ts';
import { createSaver, ONLINE_SAVE, setCurrentSave } from '../../../device/saves.ts';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import { NO_EXTRAS, openMatch } from '../../../referee/match.ts';
import type { Update } from '../../../referee/update.ts';
import type { ActiveGame } from '../../state/activeGame.ts';
import { departuresIn } from './useOnline.ts';

/** Keeps the game's place among the saves up to date, and a finished one as a local save. Gives the way to stop. */
export function keepStored({ presenter, gameUi }: ActiveGame, connection: SocketConnection): () => void {
  const { game, key, ticket } = connection.visit;

  function keepFinished({ record, toMove }: Update): void {
    if (!record || toMove !== null || connection.seats.length === 0 || readOnlineGame(game)?.kept) {
      return;
    }
    const online = { game, mine: connection.seats, ...departuresIn(connection.roster) };
    const match = openMatch(gameUi.rules, record, { ...NO_EXTRAS, online });
    if (match.ok) {
      storeOnlineGame(game, { key, kept: createSaver().save(match.value) });
      setCurrentSave(ONLINE_SAVE + game);
    }
  }

  function store(): void {
    const { latest, roster } = connection;
    if (!latest || !roster) {
      return;
    }
    storeOnlineGame(game, {
      key,
      summary: summaryOf(latest, roster),
      ticket: roster.offered ? ticket : undefined,
      ...(connection.seats.length > 0 && { restored: undefined }),
    });
    keepFinished(latest);
  }

  store();
  setCurrentSave(ONLINE_SAVE + game);
  const stopWatching = connection.watch(({ type }) => (type === 'position' || type === 'roster') && store());
  const stopFollowing = presenter.store.subscribe(({ shown, hidden, holding }, before) => {
    if (shown === before.shown || holding) {
      return;
    }
    if (hidden) {
      // The server counts for a hidden game, move by move, so that a reload shows no push twice.
      void connection.send({ type: 'shown', moveCount: shown.moveCount });
      storeOnlineGame(game, { key, shownMoves: connection.shownMoves.all });
    } else {
      storeOnlineGame(game, { key, shown: shown.moveCount });
    }
  });
  return () => {
    stopWatching();
    stopFollowing();
  };
}
