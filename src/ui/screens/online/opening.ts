import { forgetOnlineGame, readOnlineGame, storeOnlineGame } from '../../../device/onlineSaves.ts';
import { askToKeepStorage } from '../../../device/persistence.ts';
import { ONLINE_SAVE, setCurrentSave } from '../../../device/saves.ts';
import { canStore, readStored } from '../../../device/storage.ts';
import { stopThinking } from '../../../device/think.ts';
import { type Invitation, parseInvitationHash } from '../../../online/links.ts';
import { isUnattended, type Visit } from '../../../online/protocol.ts';
import { actOnce, createGame } from '../../../online/socket.ts';
import { SocketConnection } from '../../../online/socketConnection.ts';
import { makeToken } from '../../../online/tokens.ts';
import type { OnlineOrigin } from '../../../referee/match.ts';
import { type GameRecord, MOST_MOVES } from '../../../rules/record/record.ts';
import { type Notice, notify, useNotice } from '../../kit/notices.tsx';
import { gameModule } from '../../state/gameModule.ts';
import { loadOrReport } from '../../state/lazyParts.ts';
import { openDialog, returnToTable, showOnTable, tableSaveId, tableScreen } from '../../state/navigation.ts';
import { goToFreePlay, showFreePlay } from '../play/openGame.ts';
import { rememberedName } from './NameField.tsx';
import { createOnlineScreen } from './onlineScreen.tsx';
import { leaveInvitationAddress, noticeOf, reportOnlineProblem } from './problems.ts';
import { askForOffer, explainConnecting, ownSite } from './serverOffer.ts';

/** How long a game may take to arrive before the user is told that it is on its way, in milliseconds. */
const QUIET_WAIT = 1500;

/** For a browser that stores nothing, so that its seats last as long as the page. */
const keysOfThisPage = new Map<string, string>();

function isOnTable(game: string): boolean {
  return tableSaveId() === ONLINE_SAVE + game;
}

function leave(visit: Visit): void {
  goToFreePlay();
  if (isOnTable(visit.game)) {
    return;
  }
  notify({
    kind: 'news',
    text: (t) => t('online.left'),
    action: { label: (t) => t('page.notice.resume'), run: () => openGame({ game: visit.game }) },
  });
}

async function putOnTable(connection: SocketConnection, isRematch: boolean): Promise<boolean> {
  const { latest, roster, visit } = connection;
  const gameUi = latest && (await loadOrReport(gameModule(latest.setup.game).loadUi()));
  if (!gameUi || !roster || connection.channel.is === 'ended') {
    connection.close();
    return false;
  }
  void askToKeepStorage();
  showOnTable(() => {
    stopThinking();
    const follow = (game: string): void => void openGame({ game }, { key: visit.key, isRematch: true });
    return createOnlineScreen(gameUi, connection, { leave: () => leave(visit), follow });
  });
  const hasFreeSeat = roster.seats.some(({ holder }) => holder === 'free');
  // Whoever has not come over to a rematch yet has not lost their seat.
  const mayHaveLostSeat = !isRematch && connection.seats.length === 0 && roster.seats.some(isUnattended);
  if (isOnTable(visit.game) && (visit.ticket || ((hasFreeSeat || mayHaveLostSeat) && latest.toMove !== null))) {
    openDialog('online');
  }
  return true;
}

/** Keeps trying behind a notice. Whoever dismisses that, or turns to something else, has stopped waiting. */
function waitBehindNotice(connection: SocketConnection): void {
  if (!tableScreen()) {
    showFreePlay();
  }
  const waiting = new AbortController();
  let notice: Notice = {
    kind: 'news',
    text: (t) => t(connection.channel.is === 'storage' ? 'onlineProblem.storage' : 'online.connecting'),
  };
  notify(notice);
  void explainConnecting(connection, waiting.signal, (why) => {
    notice = { kind: 'error', text: (t) => t(why === 'blocked' ? 'onlineProblem.blocked' : 'online.stillConnecting') };
    notify(notice);
  });
  const unsubscribe = useNotice.subscribe((now) => now.notice !== notice && connection.close());
  void connection.opened.then(() => {
    unsubscribe();
    waiting.abort();
    if (useNotice.getState().notice === notice) {
      notify(null);
    }
  });
}

async function showWhenReceived(connection: SocketConnection, isRematch: boolean): Promise<boolean> {
  const opened = await connection.opened;
  const { game } = connection.visit;
  if (opened.ok) {
    return putOnTable(connection, isRematch);
  }
  if (opened.why === 'limit' && opened.limit === 'watchers' && !connection.visit.asks) {
    notify({
      ...noticeOf(opened),
      action: { label: (t) => t('online.ask.me'), run: () => openGame({ game }, { asks: true }) },
    });
  } else if (opened.why !== 'late') {
    // `late` is a connection that was closed here.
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

interface Way {
  /** In place of the one that is stored for this game. */
  readonly key?: string;
  readonly isRematch?: boolean;
  readonly asks?: boolean;
}

/** Says whether the table is laid: with the game, or with something to look at until it comes. */
export function openGame(
  { game, ticket }: Invitation,
  { key: givenKey, isRematch = false, asks }: Way = {},
): Promise<boolean> {
  if (isOnTable(game) && !ticket) {
    returnToTable();
    return Promise.resolve(true);
  }
  const stored = readOnlineGame(game);
  const key = givenKey ?? stored?.key ?? keysOfThisPage.get(game) ?? makeToken();
  keysOfThisPage.set(game, key);
  // Stored before it can hold a seat, so that no crash can part the two.
  storeOnlineGame(game, { key, ...(ticket && { ticket }) });
  const visit = { game, key, ticket: ticket ?? stored?.ticket, have: stored?.shown, nudgeable: true, asks };
  const connection = new SocketConnection(ownSite(), visit, stored?.shownMoves);
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      waitBehindNotice(connection);
      resolve(true);
    }, QUIET_WAIT);
    void connection.opened.then(() => clearTimeout(timer));
    void showWhenReceived(connection, isRematch).then(resolve);
  });
}

/** After a reload. A new tab does not return to a game that is over. */
export async function reopenGame(game: string): Promise<boolean> {
  const stored = readOnlineGame(game);
  const isWanted = stored ? !(stored.kept && readStored('current', 'tab') === null) : !canStore();
  return isWanted && openGame({ game });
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
  const { is } = await askForOffer();
  if (is === 'static' || is === 'noDatabase') {
    notify({ kind: 'error', text: (t) => t(`online.offer.${is}`) });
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
    // The host has only just answered a plain request.
    reportOnlineProblem(made.why === 'unreachable' ? { why: 'blocked' } : made);
    return false;
  }
  // The moves so far were made here, and need no playing back.
  storeOnlineGame(made.game, { key, ...(record.moves.length > 0 && { shown: record.moves.length }) });
  return openGame({ game: made.game }, { key });
}

/** Puts a record on the server, with these seats taken by this device, and shows its invitation. */
export function hostGame(record: GameRecord, seats: readonly string[]): Promise<boolean> {
  hosting ??= createAndOpen(record, seats).finally(() => {
    hosting = null;
  });
  return hosting;
}

/** The rematch of a kept copy: with the same people while the server and this browser know them, and else by a new invitation. */
export async function rematchKeptGame(record: GameRecord, origin: OnlineOrigin | null): Promise<boolean> {
  const key = origin && readOnlineGame(origin.game)?.key;
  if (key) {
    const asked = await actOnce(ownSite(), { game: origin.game, key, have: MOST_MOVES }, () => [{ type: 'rematch' }]);
    if (asked.ok && asked.roster.rematch) {
      return openGame({ game: asked.roster.rematch.game }, { key, isRematch: true });
    }
    if (!asked.ok && asked.why !== 'noGame' && asked.why !== 'notYourSeat') {
      reportOnlineProblem(asked);
      return false;
    }
  }
  const seats = Object.entries(record.seats ?? {}).map(([seat, { level, ...person }]) => [
    seat,
    origin?.replaced.includes(seat) ? person : { ...person, level },
  ]);
  return hostGame({ ...record, seats: Object.fromEntries(seats) }, origin?.mine ?? []);
}
