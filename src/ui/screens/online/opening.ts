import { forgetOnlineGame, readOnlineGame, storeOnlineGame } from '../../../device/onlineSaves.ts';
import { askToKeepStorage } from '../../../device/persistence.ts';
import { ONLINE_SAVE, setCurrentSave } from '../../../device/saves.ts';
import { readStored } from '../../../device/storage.ts';
import { stopThinking } from '../../../device/think.ts';
import { type Invitation, parseInvitationHash } from '../../../online/links.ts';
import type { Visit } from '../../../online/protocol.ts';
import { createGame } from '../../../online/socket.ts';
import { SocketConnection } from '../../../online/socketConnection.ts';
import { makeToken } from '../../../online/tokens.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import { type Notice, notify, useNotice } from '../../kit/notices.tsx';
import { gameModule } from '../../state/gameModule.ts';
import { loadOrReport } from '../../state/lazyParts.ts';
import { openDialog, returnToTable, showOnTable, tableSaveId, tableScreen } from '../../state/navigation.ts';
import { goToFreePlay, showFreePlay } from '../play/openGame.ts';
import { createOnlineScreen } from './onlineScreen.tsx';
import { leaveInvitationAddress, reportOnlineProblem } from './problems.ts';
import { rememberedName } from './SeatList.tsx';
import { askForOffer, ownSite } from './serverOffer.ts';

/** How long a game may take to arrive before the user is told that it is on its way, in milliseconds. */
const QUIET_WAIT = 1500;

function isOnTable(game: string): boolean {
  return tableSaveId() === ONLINE_SAVE + game;
}

function leave(visit: Visit): void {
  goToFreePlay();
  notify({
    kind: 'news',
    text: (t) => t('online.left'),
    action: { label: (t) => t('page.notice.resume'), run: () => openGame({ game: visit.game }, visit.key) },
  });
}

async function putOnTable(connection: SocketConnection): Promise<boolean> {
  const { latest, roster, visit } = connection;
  const gameUi = latest && (await loadOrReport(gameModule(latest.setup.game).loadUi()));
  if (!gameUi || !roster || connection.channel.is === 'ended') {
    connection.close();
    return false;
  }
  void askToKeepStorage();
  showOnTable(() => {
    stopThinking();
    const follow = (game: string): void => void openGame({ game }, visit.key);
    return createOnlineScreen(gameUi, connection, { leave: () => leave(visit), follow });
  });
  const hasFreeSeat = roster.seats.some(({ holder }) => holder === 'free');
  if (isOnTable(visit.game) && (visit.ticket || (hasFreeSeat && latest.toMove !== null))) {
    openDialog('online');
  }
  return true;
}

/** Keeps trying behind a notice. Whoever dismisses that, or turns to something else, has stopped waiting. */
function waitBehindNotice(connection: SocketConnection): void {
  if (!tableScreen()) {
    showFreePlay();
  }
  const notice: Notice = {
    kind: 'news',
    text: (t) => t(connection.channel.is === 'storage' ? 'onlineProblem.storage' : 'online.connecting'),
  };
  notify(notice);
  const unsubscribe = useNotice.subscribe((now) => now.notice !== notice && connection.close());
  void connection.opened.then(() => {
    unsubscribe();
    if (useNotice.getState().notice === notice) {
      notify(null);
    }
  });
}

async function showWhenReceived(connection: SocketConnection): Promise<boolean> {
  const opened = await connection.opened;
  const { game } = connection.visit;
  if (opened.ok) {
    return putOnTable(connection);
  }
  // `late` is a connection that was closed here.
  if (opened.why !== 'late') {
    reportOnlineProblem(opened, connection.visit);
  }
  if (opened.why === 'noGame') {
    setCurrentSave(null);
    if (!readOnlineGame(game)?.summary) {
      forgetOnlineGame(game);
    }
  }
  return false;
}

/** Says whether the table is laid: with the game, or with something to look at until it comes. */
export function openGame({ game, ticket }: Invitation, givenKey?: string): Promise<boolean> {
  if (isOnTable(game) && !ticket) {
    returnToTable();
    return Promise.resolve(true);
  }
  const stored = readOnlineGame(game);
  const key = givenKey ?? stored?.key ?? makeToken();
  // Stored before it can hold a seat, so that no crash can part the two.
  storeOnlineGame(game, { key });
  const connection = new SocketConnection(ownSite(), { game, key, ticket, have: stored?.shown });
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      waitBehindNotice(connection);
      resolve(true);
    }, QUIET_WAIT);
    void connection.opened.then(() => clearTimeout(timer));
    void showWhenReceived(connection).then(resolve);
  });
}

/** After a reload. A new tab does not return to a game that is over. */
export async function reopenGame(game: string): Promise<boolean> {
  const stored = readOnlineGame(game);
  return stored !== null && !(stored.kept && readStored('current', 'tab') === null) && openGame({ game });
}

export async function openInvitation(): Promise<boolean> {
  const { hash } = location;
  const invitation = parseInvitationHash(hash);
  leaveInvitationAddress();
  if (!invitation) {
    if (hash !== '#join=') {
      reportOnlineProblem({ why: 'brokenLink' });
    }
    return false;
  }
  if ((await askForOffer()).is === 'static') {
    notify({ kind: 'error', text: (t) => t('online.offer.static') });
    return false;
  }
  return openGame(invitation);
}

/** Whoever plays here alone, and has given no name for this game, keeps the one from last time. */
function withOwnName(record: GameRecord, [seat, ...others]: readonly string[]): GameRecord {
  return seat && others.length === 0 && !record.seats?.[seat]?.name
    ? { ...record, seats: { ...record.seats, [seat]: { name: rememberedName() } } }
    : record;
}

/** A second press of Start, while the first is on its way, makes no second game. */
let hosting: Promise<boolean> | null = null;

async function createAndOpen(record: GameRecord, seats: readonly string[]): Promise<boolean> {
  const { is } = await askForOffer();
  if (is !== 'online') {
    notify({ kind: 'error', text: (t) => t(`online.offer.${is}`) });
    return false;
  }
  const key = makeToken();
  const made = await createGame(ownSite(), { record: withOwnName(record, seats), key, seats });
  if (!made.ok) {
    reportOnlineProblem(made);
    return false;
  }
  // The moves so far were made here, and need no playing back.
  storeOnlineGame(made.game, { key, ...(record.moves.length > 0 && { shown: record.moves.length }) });
  return openGame({ game: made.game }, key);
}

/** Puts a record on the server, with these seats taken by this device, and shows its invitation. */
export function hostGame(record: GameRecord, seats: readonly string[]): Promise<boolean> {
  hosting ??= createAndOpen(record, seats).finally(() => {
    hosting = null;
  });
  return hosting;
}
