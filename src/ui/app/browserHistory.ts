// Keeps the browser's history and the page's layers in step, whichever of the two changes.
import * as v from 'valibot';
import { drawSeed } from '../../device/chance.ts';
import { readStored, removeStored } from '../../device/storage.ts';
import { useNotice } from '../kit/notices.tsx';
import type { ScreenMaker } from '../state/activeGame.ts';
import {
  addressedPart,
  type Entry,
  entryAfter,
  entrySchema,
  fragmentOf,
  type HistoryPlace,
  isSamePlace,
  liesOver,
  type PathPart,
  sharedLength,
  stepToward,
} from '../state/history.ts';
import { loadOrReport, UNLOADED } from '../state/lazyParts.ts';
import {
  closeDialog,
  type DialogName,
  keepLayers,
  layScreen,
  openDialog,
  SHARED_DIALOGS,
  tableSaveId,
  topLayer,
  useNavigation,
} from '../state/navigation.ts';
import { addressWith } from '../state/sharing.ts';
import { screenAt } from './addresses.ts';
import { followLink, layLastTable, layTable } from './links.ts';

/** The screens without an address, such as a slow push, that Back and Forward can return to. A reload ends them. */
const unaddressed = new Map<string, ScreenMaker>();
const MOST_UNADDRESSED = 50;

function nameOf(make: ScreenMaker): string {
  const name = [...unaddressed].find(([, known]) => known === make)?.[0] ?? drawSeed().toString(36);
  unaddressed.set(name, make);
  for (const oldest of [...unaddressed.keys()].slice(0, -MOST_UNADDRESSED)) {
    unaddressed.delete(oldest);
  }
  return name;
}

function placeNow(): HistoryPlace {
  const path = useNavigation.getState().layers.flatMap(({ screen: { address }, make, dialog }, index): PathPart[] => {
    const dialogs: PathPart[] = dialog ? [{ is: 'dialog', name: dialog }] : [];
    if (index === 0) {
      return dialogs;
    }
    return [address ? { is: 'screen', name: address } : { is: 'unaddressed', name: nameOf(make) }, ...dialogs];
  });
  return { table: tableSaveId() ?? '', path };
}

/** The dialog of this name, if it can be opened over the screen in view. A question that was asked once cannot. */
function dialogNamed(name: string): DialogName | null {
  const isOwn = (text: string): text is `screen/${string}` => Boolean(topLayer()?.screen.dialogs?.[text]);
  if (isOwn(name)) {
    return name;
  }
  return SHARED_DIALOGS.find((shared) => shared === name && shared !== 'unsaved') ?? null;
}

/** Closes and opens what it takes to be at a place, as far as that still exists. */
async function showPlace(goal: HistoryPlace, signal: AbortSignal): Promise<void> {
  if (goal.table !== placeNow().table) {
    await layTable(goal.table);
  }
  const shared = sharedLength(placeNow(), goal);
  if (shared < 0) {
    return;
  }
  const [kept, opened] = [goal.path.slice(0, shared), goal.path.slice(shared)];
  const makers = await Promise.all(
    opened.map(({ is, name }) =>
      is === 'screen' ? loadOrReport(screenAt(name) ?? Promise.resolve(null)) : unaddressed.get(name),
    ),
  );
  if (signal.aborted) {
    return;
  }
  keepLayers(1 + kept.filter(({ is }) => is !== 'dialog').length);
  if (kept.at(-1)?.is !== 'dialog') {
    closeDialog();
  }
  for (const [index, { is, name }] of opened.entries()) {
    const make = makers[index];
    if (is === 'dialog') {
      openDialog(dialogNamed(name));
    } else if (make) {
      layScreen(make);
    }
  }
}

/** The entry that the browser is at, if this page wrote it. One whose fragment was typed over is a link. */
function storedEntry(): Entry | null {
  const { success, output } = v.safeParse(entrySchema, history.state);
  return success && fragmentOf(output.place) === location.hash ? output : null;
}

/** An older version kept the link of a sent puzzle here, across a reload. */
function takeVisitedLink(): string {
  const hash = readStored('visitedLink', 'tab') ?? '';
  removeStored('visitedLink', 'tab');
  return hash;
}

/** Opens what the address names, and from then on follows the user and the browser. */
export async function followBrowserHistory(): Promise<void> {
  let entry: Entry = { place: { table: '', path: [] }, number: 0, earlier: [] };
  /** The page is on its way to where the browser is. */
  let arriving: AbortController | null = null;
  /** One arrival at a time, or a slow one could lay its table after a later one. */
  let opened = Promise.resolve();
  /** The browser is on its way back to where the page is. */
  let isGoingBack = false;

  function write(type: 'push' | 'replace', next: Entry): void {
    entry = next;
    history[`${type}State`](next, '', addressWith(fragmentOf(next.place)));
  }

  function goBack(entries: number): void {
    isGoingBack = true;
    history.go(-entries);
  }

  function followPage(): void {
    while (!arriving && !isGoingBack) {
      const step = stepToward(entry, placeNow());
      if (!step) {
        break;
      }
      step.type === 'back' ? goBack(step.entries) : write(step.type, step.entry);
    }
    const travelling = arriving !== null || isGoingBack;
    if (travelling !== useNavigation.getState().travelling) {
      useNavigation.setState({ travelling });
    }
  }

  /** Has the page catch up with an entry. Says whether it did, before the browser went on to another. */
  async function arriveAt(next: Entry, open: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    arriving?.abort();
    arriving = new AbortController();
    const { signal } = arriving;
    entry = next;
    followPage();
    opened = opened.then(() => open(signal));
    await opened;
    if (signal.aborted) {
      return false;
    }
    arriving = null;
    const place = placeNow();
    if (useNotice.getState().notice === UNLOADED) {
      // The address stays, as trying again reloads it.
      entry = { ...entry, place };
    } else {
      // Where the page fell short of a stored entry, or asks first, `followPage` takes the browser back to it.
      const stays = topLayer()?.dialog === 'unsaved' || (storedEntry() && liesOver(entry.place, place));
      write('replace', stays ? entry : { ...entry, place: addressedPart(place) });
    }
    return true;
  }

  async function followBrowser(): Promise<void> {
    const [left, stored, wasGoingBack, hash] = [entry, storedEntry(), isGoingBack, location.hash];
    const isUnmoved = (): boolean => isSamePlace(left.place, placeNow()) && useNotice.getState().notice !== UNLOADED;
    isGoingBack = false;
    if (stored && wasGoingBack) {
      entry = stored;
    } else if (stored) {
      // Back never does nothing: it passes over an entry whose game or screen has gone.
      if (
        (await arriveAt(stored, (signal) => showPlace(stored.place, signal))) &&
        isUnmoved() &&
        stored.number < left.number
      ) {
        write('replace', { ...stored, place: placeNow() });
        history.back();
      }
    } else if (hash === fragmentOf(left.place)) {
      write('replace', left);
    } else if ((await arriveAt(entryAfter(left, left.place), () => followLink(hash))) && isUnmoved()) {
      // A link that changed nothing leaves no entry behind.
      goBack(1);
    }
    followPage();
  }

  window.addEventListener('popstate', followBrowser);
  const reloaded = storedEntry();
  await arriveAt(reloaded ?? entry, async (signal) => {
    if (reloaded) {
      await layLastTable(reloaded.place.table);
      await showPlace(addressedPart({ ...reloaded.place, table: placeNow().table }), signal);
    } else {
      await followLink(location.hash || takeVisitedLink());
    }
  });
  // One press may close a dialog and open a screen, which is one change of place.
  useNavigation.subscribe(() => queueMicrotask(followPage));
  followPage();
}
