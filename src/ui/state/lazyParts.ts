// Parts of the page that are fetched when they are wanted, and what happens if they do not come.
import { isLinkHash } from '../../rules/record/linkText.ts';
import { whileLoading } from '../kit/loading.tsx';
import { type Notice, notify } from '../kit/notices.tsx';
import { gameState, type ScreenMaker } from './activeGame.ts';
import { layScreen, type Placing, tableScreen, topLayer } from './navigation.ts';
import { linkTo, recordOf } from './sharing.ts';

/** Loads the page again. A game that could not be saved travels in the address. */
export async function reloadKeepingGame(): Promise<void> {
  const game = tableScreen()?.game.getState();
  // A link that is still to be opened stays in the address.
  const isLinkWaiting = isLinkHash(location.hash) && !topLayer()?.screen.address;
  const record = game && gameState(game).status.unsaved && !isLinkWaiting ? await recordOf(game) : null;
  if (record) {
    history.replaceState(history.state, '', await linkTo(record));
  }
  location.reload();
}

/** A part of the page did not load. */
export const UNLOADED: Notice = {
  kind: 'error',
  text: (t) => t('page.notice.unloaded'),
  action: { label: (t) => t('page.retry'), run: reloadKeepingGame },
};

export function reportUnloaded(): void {
  notify(UNLOADED);
}

/** Says that it is loading meanwhile, and reports a failure, for which it gives null. */
export function loadOrReport<Part>(loading: Promise<Part>): Promise<Part | null> {
  return whileLoading(loading).catch(() => {
    reportUnloaded();
    return null;
  });
}

/** Lays a screen whose code has yet to load, unless the user has gone elsewhere meanwhile. */
export async function openScreen(loading: Promise<ScreenMaker | null>, placing?: Placing): Promise<void> {
  const whereNow = (): string => `${topLayer()?.key} ${topLayer()?.dialog}`;
  const askedFrom = whereNow();
  const make = await loadOrReport(loading);
  if (make && whereNow() === askedFrom) {
    layScreen(make, placing);
  }
}

type ScreenFinder = (address: string) => Promise<ScreenMaker | null> | null;

let findScreen: ScreenFinder = () => null;

/** The app knows every screen, and the screens only each other's addresses. */
export function registerAddresses(finder: ScreenFinder): void {
  findScreen = finder;
}

export function goTo(address: string): void {
  void openScreen(findScreen(address) ?? Promise.resolve(null));
}
