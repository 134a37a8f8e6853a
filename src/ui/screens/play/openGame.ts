import { type Connection, latestUpdate } from '../../../connection/connection.ts';
import { LocalConnection } from '../../../connection/localConnection.ts';
import { openReferee, type Preparation } from '../../../connection/openReferee.ts';
import { drawSeed } from '../../../device/chance.ts';
import { askToKeepStorage } from '../../../device/persistence.ts';
import { createSaver, findSave, ONLINE_SAVE, readSave, type Save, setCurrentSave } from '../../../device/saves.ts';
import { stopThinking, workerThinker } from '../../../device/think.ts';
import { withCheckedExtras } from '../../../referee/checkedExtras.ts';
import { asReceived, setUpOf } from '../../../referee/deal.ts';
import {
  freshExtras,
  hasComputer,
  isOver,
  isWholeGame,
  type MatchExtras,
  NO_EXTRAS,
  type OnlineOrigin,
} from '../../../referee/match.ts';
import type { Referee } from '../../../referee/referee.ts';
import { rematchOf } from '../../../referee/rematch.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import { notify, reportProblem } from '../../kit/notices.tsx';
import type { FollowUps, GameUi, Screen } from '../../state/activeGame.ts';
import { gameModule, gameModules } from '../../state/gameModule.ts';
import { loadOrReport } from '../../state/lazyParts.ts';
import { replaceTable, returnToTable, showOnTable, tableSaveId, tableScreen } from '../../state/navigation.ts';
import { NO_DEPARTURES } from './departures.ts';
import { createGameScreen } from './gameScreen.tsx';

interface Opened {
  readonly gameUi: GameUi;
  readonly referee: Referee;
}

/** A record that cannot be opened is reported, and leaves the table as it was. */
async function open(record: GameRecord, extras?: MatchExtras, prepare?: Preparation): Promise<Opened | null> {
  const gameUi = await loadOrReport(gameModule(record.game).loadUi());
  if (!gameUi) {
    return null;
  }
  const referee = openReferee(gameUi, record, extras, prepare);
  if (!referee.ok) {
    reportProblem(referee.error, 'game', record.options);
    return null;
  }
  return { gameUi, referee: referee.value };
}

async function openSave({ game }: Save): Promise<Opened | null> {
  if (!game.ok) {
    reportProblem(game.error);
    return null;
  }
  return open(game.value.record, game.value.margin, withCheckedExtras);
}

/** Tells the game's module when a whole game against a computer ends. */
function noteResults(connection: Connection): void {
  connection.subscribe((message) => {
    const update = message.type === 'update' ? message.update : null;
    if (update?.move && update.toMove === null && update.record && hasComputer(update.record)) {
      gameModule(update.record.game).noteResult?.(update.record);
    }
  });
}

/** A game that is left before its first move is not kept in storage. Back and Forward still find it here. */
const leftUnplayed = new Map<string, Save>();

type OnlineRematch = (record: GameRecord, origin: OnlineOrigin | null) => unknown;
let rematchOnline: OnlineRematch = () => undefined;

/** Online play builds on this module, and so cannot be imported by it. */
export function registerOnlineRematch(rematch: OnlineRematch): void {
  rematchOnline = rematch;
}

function createLocalScreen({ gameUi, referee }: Opened, save?: Save): Screen {
  const saver = createSaver(save);
  const connection = new LocalConnection(referee, workerThinker, saver);
  const withRecord = (use: (record: GameRecord) => unknown): void => {
    const { record } = latestUpdate(connection);
    if (record) {
      use(record);
    }
  };
  const { setup } = latestUpdate(connection);
  const isWhole = isWholeGame(referee.match.record, referee.match.extras);
  if (isWhole) {
    noteResults(connection);
  }
  const restart = (): void => {
    const { match } = referee;
    void takeUpRecord({ ...match.record, moves: setUpOf(match, gameUi.policy) ?? [] });
  };
  const followUps: FollowUps = {
    // A game for one gets the same deal, to be solved in fewer moves.
    rematch: () => withRecord((record) => startGame(rematchOf(record, setup), record.moves.slice(0, setup.dealt))),
    ...(setup.first === null && { restart }),
    playWith: (change) => withRecord((record) => startGame({ ...rematchOf(record, setup), ...change })),
  };
  const { online = null } = referee.match.extras;
  // People may carry their own game on from a link, or agree on a start.
  const isScored = isWhole || online !== null || !hasComputer(referee.match.record);
  const playedHere = isWhole || !isOver(referee.match) ? saver.id() : undefined;
  // Only the kept copy of an online game is over without ever having had a seed.
  const wasOnline = isOver(referee.match) && referee.match.extras.seed === NO_EXTRAS.seed && setup.first !== null;
  const ofOnlineGame: FollowUps = {
    rematch: () => withRecord((record) => rematchOnline(rematchOf(record, setup), online)),
    isRematchOnline: true,
  };
  const screen = createGameScreen(
    gameUi,
    connection,
    wasOnline ? ofOnlineGame : followUps,
    isScored ? { playedIn: online ? ONLINE_SAVE + online.game : playedHere } : null,
    () => online ?? NO_DEPARTURES,
  );
  return {
    ...screen,
    saveId: saver.id,
    keepSafe: () => connection.keepSafe(),
    close() {
      const stored = referee.match.record.moves.length === 0 ? readSave(saver.id()) : null;
      screen.close();
      if (stored && !readSave(stored.id)) {
        leftUnplayed.set(stored.id, stored);
      }
    },
  };
}

function play(opened: Opened | null, save?: Save): boolean {
  if (opened) {
    void askToKeepStorage();
    showOnTable(() => {
      stopThinking();
      return createLocalScreen(opened, save);
    });
  }
  return opened !== null;
}

/** Starts a game in a save of its own. Says whether it opened. */
export async function startGame(record: GameRecord, deal: readonly string[] = []): Promise<boolean> {
  return play(await open(record, { ...freshExtras(record, drawSeed()), undone: deal, dealt: deal.length }));
}

function isOnTable(saveId: string): boolean {
  return tableSaveId() === saveId;
}

/** Goes on from where the save stands now, which may be further than when it was listed. */
export async function continueSave(listed: Save): Promise<boolean> {
  if (isOnTable(listed.id)) {
    notify(null);
    returnToTable();
    return true;
  }
  const save = readSave(listed.id) ?? listed;
  return play(await openSave(save), save);
}

/** Opens a link's or a file's game. It overwrites no save, and adds none that is there already. */
export async function takeUpRecord(record: GameRecord): Promise<boolean> {
  const opened = await open(record, freshExtras(record, drawSeed()), asReceived);
  const same = opened ? findSave(record) : undefined;
  // A hidden deal is shown again, also to someone who has the save.
  return same && opened?.referee.nextMover !== 'dealer' ? continueSave(same) : play(opened, same);
}

function createFreePlayScreen(): Screen {
  const screen = gameModules()
    .find((module) => module.createFreePlay)
    ?.createFreePlay?.();
  if (!screen) {
    throw new Error('No registered game has free play.');
  }
  return screen;
}

/** Puts free play on the table, while a reload would still return to the game that was there. */
export function showFreePlay(): void {
  showOnTable(createFreePlayScreen);
}

/** Whoever leaves a game by mistake gets back in one press. */
export function goToFreePlay(): void {
  const left = tableScreen();
  if (left?.role === 'free') {
    returnToTable();
    return;
  }
  showOnTable(() => {
    stopThinking();
    setCurrentSave(null);
    return createFreePlayScreen();
  });
  const save = left?.saveId && tableScreen() !== left ? readSave(left.saveId()) : null;
  if (save?.game.ok && save.game.value.record.moves.length > 0 && !save.game.value.over) {
    notify({
      kind: 'news',
      text: (t) => t('page.notice.left'),
      action: { label: (t) => t('page.notice.resume'), run: () => continueSave(save) },
    });
  }
}

/** Takes a save's game off the table, also from under a lesson or an analysis, so that it cannot write the save again. */
export function closeSave(id: string): void {
  if (isOnTable(id)) {
    replaceTable(createFreePlayScreen);
    leftUnplayed.delete(id);
  }
}

/** The save with this id, if it can still be put on the table. */
export function saveWithId(id: string): Save | null {
  return readSave(id) ?? leftUnplayed.get(id) ?? null;
}
