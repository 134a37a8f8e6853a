import { create } from 'zustand';
import type { LessonId } from '../../lessons/topics.ts';
import type { GameId } from '../../rules/game.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { notify } from '../kit/notices.tsx';
import type { Screen, ScreenMaker } from './activeGame.ts';

export const SHARED_DIALOGS = [
  'menu',
  'share',
  'play',
  'learn',
  'saves',
  'settings',
  'help',
  'position',
  'online',
  'unsaved',
] as const;
export type SharedDialog = (typeof SHARED_DIALOGS)[number];

/** `screen/` starts the name of one that the screen brings. */
export type DialogName = SharedDialog | `screen/${string}`;

/** A screen that is open, and the dialog over it. */
export interface Layer {
  readonly key: number;
  readonly screen: Screen;
  readonly make: ScreenMaker;
  readonly dialog: DialogName | null;
}

/**
 * Where the user is. The first layer is the table, with a game or free play, and the last is in view. A lesson or an
 * analysis lies on top of the screen that it came from, which waits as it was, its dialog included.
 */
export interface Navigation {
  readonly layers: readonly Layer[];
  /** The browser's history has yet to catch up with the layers, or they with it. */
  readonly travelling: boolean;
  /** What the dialog `unsaved` asks about: it closes the game, and starts what was wanted in its place. */
  readonly leaveAnyway?: () => void;
}

export const useNavigation = create<Navigation>(() => ({ layers: [], travelling: false }));

export function topLayer({ layers }: Navigation = useNavigation.getState()): Layer | undefined {
  return layers.at(-1);
}

/** The game or free play that lies under any lesson or analysis. */
export function tableScreen(): Screen | undefined {
  return useNavigation.getState().layers[0]?.screen;
}

/** The save of the game on the table. Free play has none. */
export function tableSaveId(): string | undefined {
  return tableScreen()?.saveId?.();
}

function layerCount(): number {
  return useNavigation.getState().layers.length;
}

/** An id of the code, such as `finalBelow`, as a word of an address. */
export function slugOf(id: string): string {
  return id.replace(/\B[A-Z]/g, '-$&').toLowerCase();
}

export function lessonAddress(id: LessonId): string {
  return `lesson/${slugOf(id.replace('learn', ''))}`;
}

/** Of a game's rules, or of one passage in them. */
export function rulesAddress(game: GameId, passage?: string): string {
  return passage ? `rules/${game}/${slugOf(passage)}` : `rules/${game}`;
}

let running: Screen | null = null;

function run(screen: Screen | null): void {
  if (screen !== running) {
    running?.pause();
    running = screen;
    screen?.resume();
  }
}

export function showsDialog(layer: Layer | undefined): boolean {
  return Boolean(layer?.dialog || layer?.screen.page);
}

/** Whether the screen waits, because its dialog hides what must be watched. */
export function waitsForDialog(layer: Layer | undefined): boolean {
  return layer?.screen.runs === 'whenSeen' && showsDialog(layer);
}

function mayRun(layer: Layer): boolean {
  const { runs } = layer.screen;
  const isUnseen = waitsForDialog(layer) || (runs === 'whenSeen' && document.hidden);
  return runs === 'always' || (useTable.getState().surface !== 'loading' && !isUnseen);
}

/** From now on the top screen runs whenever it may, and no other does. */
export function runScreenInView(): void {
  const follow = (): void => {
    const top = topLayer();
    run(top && mayRun(top) ? top.screen : null);
  };
  useNavigation.subscribe(follow);
  useTable.subscribe((now, before) => now.surface !== before.surface && follow());
  document.addEventListener('visibilitychange', follow);
}

let layersMade = 0;

/** Keeps the first layers, closes the rest, and then lays a new screen on top, if there is one. */
export function keepLayers(count: number, make?: ScreenMaker): void {
  const { layers } = useNavigation.getState();
  run(null);
  for (const { screen } of layers.slice(count).toReversed()) {
    screen.close();
  }
  // Before the first table, a notice has not been seen yet.
  if (layers.length > 0 && (make || count < layers.length)) {
    notify(null);
  }
  const screen = make?.();
  if (screen) {
    layers[count - 1]?.screen.onCovered?.();
  }
  layersMade += 1;
  const laid = make && screen ? [{ key: layersMade, screen, make, dialog: null }] : [];
  useNavigation.setState({ layers: [...layers.slice(0, count), ...laid] });
}

/**
 * Starts anew with a game or free play. The screen is made once all else has closed, as they may share a save.
 * If moves would be lost, the user is asked first.
 */
export function showOnTable(make: () => Screen): void {
  const leaveAnyway = (): void => keepLayers(0, make);
  if (tableScreen()?.keepSafe?.() === false) {
    useNavigation.setState({ leaveAnyway });
    openDialog('unsaved');
  } else {
    leaveAnyway();
  }
}

/** Swaps what lies at the bottom, and leaves the other screens and the dialogs as they are. */
export function replaceTable(make: () => Screen): void {
  const [table, ...others] = useNavigation.getState().layers;
  if (table) {
    run(null);
    table.screen.close();
    useNavigation.setState({ layers: [{ ...table, screen: make(), make }, ...others] });
  }
}

/** Leaves every other screen and every dialog, for the game or free play under them. */
export function returnToTable(): void {
  keepLayers(1);
  closeDialog();
}

/** `over` the screen in view, to which leaving returns; `instead` of it; or straight `onTable`. */
export type Placing = 'over' | 'instead' | 'onTable';

export function layScreen(make: ScreenMaker, placing: Placing = 'over'): void {
  if (placing === 'onTable') {
    returnToTable();
  }
  keepLayers(placing === 'instead' ? Math.max(1, layerCount() - 1) : layerCount(), make);
}

/** The screen in view has a new address. */
export function noteAddress(): void {
  useNavigation.setState({});
}

export function leaveScreen(): void {
  if (layerCount() > 1) {
    keepLayers(layerCount() - 1);
  }
}

export function openDialog(dialog: DialogName | null): void {
  const top = topLayer();
  if (!top || top.dialog === dialog) {
    return;
  }
  if (dialog) {
    notify(null);
  }
  useNavigation.setState(({ layers }) => ({ layers: layers.with(-1, { ...top, dialog }) }));
}

export function closeDialog(): void {
  openDialog(null);
}
