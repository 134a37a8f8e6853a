import { latestUpdate } from '../../connection/connection.ts';
import { LocalConnection } from '../../connection/localConnection.ts';
import { drawSeed } from '../../device/chance.ts';
import { askToKeepStorage } from '../../device/persistence.ts';
import { createSaver, findSave, readSave, type Save, setCurrentSave } from '../../device/saves.ts';
import { stopThinking, workerThinker } from '../../device/think.ts';
import { asReceived, setUpOf } from '../../referee/deal.ts';
import { type MatchExtras, NO_EXTRAS } from '../../referee/match.ts';
import type { Referee } from '../../referee/referee.ts';
import { rematchOf } from '../../referee/rematch.ts';
import { withSoundExtras } from '../../referee/soundExtras.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { createFreePlayDriver } from '../foldalatti/freePlay/freePlayDriver.tsx';
import { whileLoading } from '../messages/loading.ts';
import { notify, reportProblem, reportUnloaded } from '../messages/notices.ts';
import type { Driver } from '../navigation/driver.ts';
import { replaceTable, returnToTable, showOnTable, tableDriver } from '../navigation/navigation.ts';
import { openReferee, type Preparation } from './activeGame.ts';
import { createGameDriver } from './gameDriver.tsx';
import type { GameActions, GameUi } from './gameUi.ts';
import { loadGameUi } from './loadGameUi.ts';
import { noteWins } from './noteWins.ts';

interface Opened {
  readonly gameUi: GameUi;
  readonly referee: Referee;
}

/** A record that cannot be opened is reported, and leaves the table as it was. */
async function open(record: GameRecord, extras?: MatchExtras, prepare?: Preparation): Promise<Opened | null> {
  const gameUi = await whileLoading(loadGameUi(record.game)).catch(reportUnloaded);
  if (!gameUi) {
    return null;
  }
  const referee = openReferee(gameUi, record, extras, prepare);
  if (!referee.ok) {
    reportProblem(referee.error);
    return null;
  }
  return { gameUi, referee: referee.value };
}

async function openSave({ game }: Save): Promise<Opened | null> {
  if (!game.ok) {
    reportProblem(game.error);
    return null;
  }
  return open(game.value.record, game.value.margin, withSoundExtras);
}

function createLocalDriver({ gameUi, referee }: Opened, save?: Save): Driver {
  const saver = createSaver(save);
  const connection = new LocalConnection(referee, workerThinker, saver);
  const withRecord = (use: (record: GameRecord) => unknown): void => {
    const { record } = latestUpdate(connection);
    if (record) {
      use(record);
    }
  };
  const { setup } = latestUpdate(connection);
  noteWins(connection);
  const restart = (): void => {
    const { match } = referee;
    void takeUpRecord({ ...match.record, moves: setUpOf(match, gameUi.policy) ?? [] });
  };
  const actions: GameActions = {
    // A game for one gets the same deal, to be solved in fewer moves.
    rematch: () => withRecord((record) => startGame(rematchOf(record, setup), record.moves.slice(0, setup.dealt))),
    ...(setup.first === null && { restart }),
    playWith: (seats) => withRecord((record) => startGame({ ...rematchOf(record, setup), seats })),
    replay: () => withRecord(showReplay),
    showMove: (moveCount) => withRecord((record) => showReplay(record, moveCount)),
  };
  return {
    ...createGameDriver(gameUi, connection, actions, goToFreePlay),
    saveId: saver.id,
    keepSafe: () => connection.keepSafe(),
  };
}

function play(opened: Opened | null, save?: Save): boolean {
  if (opened) {
    void askToKeepStorage();
    showOnTable(() => {
      stopThinking();
      return createLocalDriver(opened, save);
    });
  }
  return opened !== null;
}

/** Starts a game in a save of its own. Says whether it opened. */
export async function startGame(record: GameRecord, deal: readonly string[] = []): Promise<boolean> {
  return play(await open(record, { ...NO_EXTRAS, undone: deal, dealt: deal.length, seed: drawSeed() }));
}

function isOnTable(saveId: string): boolean {
  return tableDriver()?.saveId?.() === saveId;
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
  const same = findSave(record);
  const opened = await open(record, { ...NO_EXTRAS, seed: drawSeed() }, asReceived);
  // A hidden deal is shown again, also to someone who has the save.
  return same && opened?.referee.nextMover !== 'dealer' ? continueSave(same) : play(opened, same);
}

export async function showReplay(record: GameRecord, moveCount = 0): Promise<void> {
  const [opened, replay] = await Promise.all([
    open(record),
    whileLoading(import('../replay/replayDriver.tsx')).catch(reportUnloaded),
  ]);
  if (opened?.referee.isHidden) {
    notify({ kind: 'error', text: (t) => t('page.replay.hidden') });
  } else if (opened && replay) {
    returnToTable(replay.createReplayDriver(opened.gameUi, opened.referee.match, moveCount, goToFreePlay, startGame));
  }
}

/** Puts free play on the table, while a reload would still return to the game that was there. */
export function showFreePlay(): void {
  showOnTable(createFreePlayDriver);
}

/** Whoever leaves a game by mistake gets back in one press. */
export function goToFreePlay(): void {
  const left = tableDriver();
  if (left?.role === 'free') {
    returnToTable();
    return;
  }
  showOnTable(() => {
    stopThinking();
    setCurrentSave(null);
    return createFreePlayDriver();
  });
  const save = left?.saveId && tableDriver() !== left ? readSave(left.saveId()) : null;
  if (save?.game.ok && save.game.value.record.moves.length > 0 && !save.game.value.over) {
    notify({
      kind: 'news',
      text: (t) => t('page.notice.left'),
      action: { label: (t) => t('page.notice.resume'), run: () => continueSave(save) },
    });
  }
}

/** Takes a save's game off the table, also from under a lesson or a replay, so that it cannot write the save again. */
export function closeSave(id: string): void {
  if (isOnTable(id)) {
    replaceTable(createFreePlayDriver());
  }
}
