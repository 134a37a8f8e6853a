import { create } from 'zustand';
import type { Driver } from './driver.ts';

/** `own` is the one that the driver brings. */
export type DialogName =
  | 'menu'
  | 'play'
  | 'learn'
  | 'rules'
  | 'saves'
  | 'settings'
  | 'shortcuts'
  | 'position'
  | 'moves'
  | 'online'
  | 'unsaved'
  | 'own';

/** Something on the table, and the dialog over it. */
export interface Screen {
  readonly key: number;
  readonly driver: Driver;
  readonly dialog: DialogName | null;
}

/**
 * Where the user is. The first screen is a game or free play, and the last is the one in view. A lesson or a replay
 * lies on top of the screen that it came from, which waits as it was, its dialog included.
 */
export interface Navigation {
  readonly screens: readonly Screen[];
  /** What the dialog `unsaved` asks about: it closes the game, and starts what was wanted in its place. */
  readonly leaveAnyway?: () => void;
}

export const useNavigation = create<Navigation>(() => ({ screens: [] }));

export function currentScreen({ screens }: Navigation = useNavigation.getState()): Screen | undefined {
  return screens.at(-1);
}

/** The game or free play that lies under any lesson or replay. */
export function tableDriver(): Driver | undefined {
  return useNavigation.getState().screens[0]?.driver;
}

/** How many times Back has something to close. */
export function depthOf({ screens }: Navigation): number {
  return Math.max(0, screens.length - 1) + screens.filter(({ dialog }) => dialog).length;
}

let screensMade = 0;

function screenOf(driver: Driver): Screen {
  screensMade += 1;
  return { key: screensMade, driver, dialog: null };
}

/** Keeps the first screens, closes the rest, and then lays a new one on top, if there is one. */
function keep(count: number, createDriver?: () => Driver): void {
  const { screens } = useNavigation.getState();
  currentScreen()?.driver.pause();
  for (const { driver } of screens.slice(count).toReversed()) {
    driver.close();
  }
  useNavigation.setState({
    screens: [...screens.slice(0, count), ...(createDriver ? [screenOf(createDriver())] : [])],
  });
  currentScreen()?.driver.resume();
}

function screenCount(): number {
  return useNavigation.getState().screens.length;
}

/**
 * Starts anew with a game or free play. The driver is made once all else has closed, as they may share a save.
 * If moves would be lost, the user is asked first.
 */
export function showOnTable(createDriver: () => Driver): void {
  const leaveAnyway = (): void => keep(0, createDriver);
  if (tableDriver()?.keepSafe?.() === false) {
    useNavigation.setState({ leaveAnyway });
    openDialog('unsaved');
  } else {
    leaveAnyway();
  }
}

/** Lays a lesson or the like over the screen in view. Leaving it returns to the very spot. */
export function visit(driver: Driver): void {
  keep(screenCount(), () => driver);
}

/** Takes the place of the visit in view, and inherits its way back. */
export function visitInstead(driver: Driver): void {
  keep(Math.max(1, screenCount() - 1), () => driver);
}

/** Leaves every visit and dialog, for the game or free play under them. A replay is then laid straight over that. */
export function returnToTable(driver?: Driver): void {
  useNavigation.setState(({ screens }) => ({ screens: screens.map((screen) => ({ ...screen, dialog: null })) }));
  keep(1, driver && (() => driver));
}

export function leaveVisit(): void {
  if (screenCount() > 1) {
    keep(screenCount() - 1);
  }
}

/** Swaps what lies at the bottom, and leaves visits and dialogs as they are. */
export function replaceTable(driver: Driver): void {
  const [table, ...visits] = useNavigation.getState().screens;
  table?.driver.close();
  useNavigation.setState({ screens: [table ? { ...table, driver } : screenOf(driver), ...visits] });
  if (visits.length === 0) {
    driver.resume();
  }
}

export function openDialog(dialog: DialogName | null): void {
  const current = currentScreen();
  if (current && current.dialog !== dialog) {
    useNavigation.setState(({ screens }) => ({ screens: screens.with(-1, { ...current, dialog }) }));
  }
}

export function closeDialog(): void {
  openDialog(null);
}

/** Closes the dialog in view, or else leaves the visit. */
export function goBack(): void {
  if (currentScreen()?.dialog) {
    closeDialog();
  } else {
    leaveVisit();
  }
}
