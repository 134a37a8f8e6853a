import { drawSeed } from '../device/chance.ts';
import { createSaver, type Save, type Saver, setCurrentSave } from '../device/saves.ts';
import { BLANK_MARGIN, goTo, isOver, isSecret, type Margin, type Match, openMatch } from '../match/match.ts';
import type { GameTypes } from '../rules/game.ts';
import { FORMAT, type GameRecord } from '../rules/record/record.ts';
import { closeDialog, useDialog } from './dialogs/openDialog.ts';
import type { Face } from './face.ts';
import { loadFace } from './faces.ts';
import { freeFace } from './foldalatti/face.ts';
import { type Notice, notify, reportProblem, reportUnloaded, useNotice } from './notices.ts';
import { sitDown, sitDownTo, useSitting } from './sitting.ts';

const FREE_PLAY: GameRecord = { format: FORMAT, game: 'foldalatti', options: {}, moves: [] };

/** Puts free play on the table, while a reload would still return to the game that was there. */
export function showFreePlay(): void {
  sitDownTo(freeFace, FREE_PLAY, { role: 'free' });
}

/** Whoever leaves by mistake gets back in one press. The offer ends with the next dialog or game. */
function offerToResume(resume: () => void): void {
  const notice: Notice = { kind: 'news', text: (t) => t('page.notice.left'), resume };
  const withdraw = (): void => {
    for (const unsubscribe of subscriptions) {
      unsubscribe();
    }
    if (useNotice.getState().notice === notice) {
      notify(null);
    }
  };
  const subscriptions = [useSitting.subscribe(withdraw), useDialog.subscribe(withdraw)];
  notify(notice);
}

export function goToFreePlay(): void {
  const left = useSitting.getState().sitting?.session;
  const isUnderWay = left?.role === 'game' && left.match.record.moves.length > 0 && !isOver(left.match);
  const resume = wayBack();
  closeDialog();
  showFreePlay();
  setCurrentSave(null);
  if (isUnderWay && !left.store.getState().unsaved) {
    offerToResume(resume);
  }
}

interface Opened {
  readonly face: Face;
  readonly match: Match<GameTypes>;
}

async function open(record: GameRecord, margin: Margin): Promise<Opened | null> {
  const face = await loadFace(record.game).catch(reportUnloaded);
  if (!face) {
    return null;
  }
  const match = openMatch(face.game, record, margin);
  if (!match.ok) {
    reportProblem(match.error);
    return null;
  }
  notify(null);
  closeDialog();
  return { face, match: match.value };
}

function play({ face, match }: Opened, saver: Saver | undefined): void {
  sitDown(face, match, { role: 'game', saver });
}

/** Starts a game, or takes one up from a link or a file, in a save of its own. Says whether it opened. */
export async function startGame(record: GameRecord, deal: readonly string[] = []): Promise<boolean> {
  const opened = await open(record, { ...BLANK_MARGIN, undone: deal, dealt: deal.length, seed: drawSeed() });
  if (opened) {
    play(opened, createSaver());
  }
  return opened !== null;
}

async function openSave({ game }: Save): Promise<Opened | null> {
  if (!game.ok) {
    reportProblem(game.error);
    return null;
  }
  return open(game.value.record, game.value.margin);
}

export async function continueSave(save: Save): Promise<boolean> {
  const opened = await openSave(save);
  if (opened) {
    play(opened, createSaver(save));
  }
  return opened !== null;
}

function watch({ face, match }: Opened, leave: () => void): void {
  if (isSecret(match)) {
    notify({ kind: 'error', text: (t) => t('page.replay.secret') });
    return;
  }
  closeDialog();
  sitDown(face, goTo({ ...match, margin: BLANK_MARGIN }, 0), { role: 'replay', leave });
}

/** A way back to the game on the table, from a replay or a lesson that takes its place. */
export function wayBack(): () => void {
  const { sitting } = useSitting.getState();
  if (sitting?.session.role !== 'game') {
    return sitting?.leave ?? goToFreePlay;
  }
  const { face, session } = sitting;
  return () => play({ face, match: session.match }, session.saver);
}

export async function replaySave(save: Save): Promise<void> {
  const opened = await openSave(save);
  if (opened) {
    watch(opened, wayBack());
  }
}

export function replayThisGame(): void {
  const { sitting } = useSitting.getState();
  if (sitting) {
    watch({ face: sitting.face, match: sitting.session.match }, wayBack());
  }
}
