import { latestUpdate } from '../../connection/connection.ts';
import { LocalConnection } from '../../connection/localConnection.ts';
import { drawSeed } from '../../device/chance.ts';
import { askToKeepStorage } from '../../device/persistence.ts';
import { createSaver, readSave, type Save, setCurrentSave } from '../../device/saves.ts';
import { stopThinking, workerThinker } from '../../device/think.ts';
import { type MatchExtras, NO_EXTRAS } from '../../referee/match.ts';
import type { Referee } from '../../referee/referee.ts';
import { rematchOf } from '../../referee/rematch.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { createFreePlayDriver } from '../foldalatti/freePlay/freePlayDriver.tsx';
import { notify, notifyUntilNavigation, reportProblem, reportUnloaded } from '../messages/notices.ts';
import type { Driver } from '../navigation/driver.ts';
import { replaceTable, returnToTable, showOnTable, useNavigation } from '../navigation/navigation.ts';
import { openReferee } from './activeGame.ts';
import { createGameDriver } from './gameDriver.tsx';
import type { GameActions, GameUi } from './gameUi.ts';
import { loadGameUi } from './loadGameUi.ts';

interface Opened {
  readonly gameUi: GameUi;
  readonly referee: Referee;
}

/** A record that cannot be opened is reported, and leaves the table as it was. */
async function open(record: GameRecord, extras?: MatchExtras): Promise<Opened | null> {
  const gameUi = await loadGameUi(record.game).catch(reportUnloaded);
  if (!gameUi) {
    return null;
  }
  const referee = openReferee(gameUi, record, extras);
  if (!referee.ok) {
    reportProblem(referee.error);
    return null;
  }
  notify(null);
  return { gameUi, referee: referee.value };
}

async function openSave({ game }: Save): Promise<Opened | null> {
  if (!game.ok) {
    reportProblem(game.error);
    return null;
  }
  return open(game.value.record, game.value.margin);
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
  const actions: GameActions = {
    // A game for one gets the same deal, to be solved in fewer moves.
    rematch: () => withRecord((record) => startGame(rematchOf(record, setup), record.moves.slice(0, setup.dealt))),
    replay: () => withRecord(showReplay),
    showMove: (moveCount) => withRecord((record) => showReplay(record, moveCount)),
  };
  return { ...createGameDriver(gameUi, connection, actions, goToFreePlay), saveId: saver.id };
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

/** Starts a game, or takes one up from a link or a file, in a save of its own. Says whether it opened. */
export async function startGame(record: GameRecord, deal: readonly string[] = []): Promise<boolean> {
  return play(await open(record, { ...NO_EXTRAS, undone: deal, dealt: deal.length, seed: drawSeed() }));
}

export async function continueSave(save: Save): Promise<boolean> {
  return play(await openSave(save), save);
}

export async function showReplay(record: GameRecord, moveCount = 0): Promise<void> {
  const [opened, replay] = await Promise.all([
    open(record),
    import('../replay/replayDriver.tsx').catch(reportUnloaded),
  ]);
  if (opened?.referee.isHidden) {
    notify({ kind: 'error', text: (t) => t('page.replay.hidden') });
  } else if (opened && replay) {
    returnToTable(replay.createReplayDriver(opened.gameUi, opened.referee.match, moveCount, goToFreePlay));
  }
}

/** Puts free play on the table, while a reload would still return to the game that was there. */
export function showFreePlay(): void {
  showOnTable(createFreePlayDriver);
}

/** Whoever leaves a game by mistake gets back in one press. */
export function goToFreePlay(): void {
  const left = useNavigation.getState().screens[0]?.driver;
  if (left?.role === 'free') {
    returnToTable();
    return;
  }
  const isSaved = !left?.game.getState().presenter.store.getState().status.unsaved;
  showFreePlay();
  stopThinking();
  setCurrentSave(null);
  const save = left?.saveId && isSaved ? readSave(left.saveId()) : null;
  if (save?.game.ok && save.game.value.record.moves.length > 0 && !save.game.value.over) {
    notifyUntilNavigation({
      kind: 'news',
      text: (t) => t('page.notice.left'),
      action: { label: (t) => t('page.notice.resume'), run: () => continueSave(readSave(save.id) ?? save) },
    });
  }
}

/** Takes a save's game off the table, also from under a lesson or a replay, so that it cannot write the save again. */
export function closeSave(id: string): void {
  if (useNavigation.getState().screens[0]?.driver.saveId?.() === id) {
    replaceTable(createFreePlayDriver());
  }
}
