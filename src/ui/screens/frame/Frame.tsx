import { Menu } from 'lucide-react';
import { type ReactElement, type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useSettings } from '../../../device/settings.ts';
import { keepScreenAwake } from '../../../device/wakeLock.ts';
import { insetsAround } from '../../../scene/table/freeArea.ts';
import { Table } from '../../../scene/table/Table.tsx';
import { useTable } from '../../../scene/table/tableState.ts';
import { useTheme } from '../../../scene/table/theme.ts';
import { Bubble, explain, useExplanation } from '../../kit/explanation.tsx';
import { useKeys } from '../../state/actions.tsx';
import type { ActiveGame, GameProps, Screen } from '../../state/activeGame.ts';
import { openDialog, topLayer, useNavigation, waitsForDialog } from '../../state/navigation.ts';
import { PAGE_ACTIONS } from '../actions.ts';
import { useKeptFocus } from './keptFocus.ts';
import { Notices } from './Notices.tsx';
import { Words } from './Words.tsx';
import './layout.css';
import './frame.css';
import './words.css';
import './toolbar.css';

/** Tells the style sheets of the theme, and of the settings that change how the page is set. */
function useAppearance(): void {
  const theme = useTheme();
  const largeText = useSettings((settings) => settings.largeText);
  const holeLabels = useSettings((settings) => settings.holeLabels);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme;
    root.toggleAttribute('data-large-text', largeText);
    root.toggleAttribute('data-hole-labels', holeLabels);
    const barColour = getComputedStyle(root).getPropertyValue('--paper');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', barColour);
  }, [theme, largeText, holeLabels]);
}

/** Tells the table where the gap between the page's cells lies, so that the set is framed in it. */
function useInsets(gap: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = gap.current;
    const page = element?.closest<HTMLElement>('.page');
    if (!element || !page) {
      return undefined;
    }
    const measure = (): void => {
      const insets = insetsAround(element, page);
      for (const [edge, pixels] of Object.entries(insets)) {
        page.style.setProperty(`--inset-${edge}`, `${pixels}px`);
      }
      // A line of text that comes or goes must not move the set from under a hand.
      if (!useTable.getState().dragged) {
        useTable.setState({ insets });
      }
    };
    const observer = new ResizeObserver(measure);
    // At its least height the gap is moved by the other cells, without changing its size.
    for (const cell of page.querySelectorAll(':scope > :is(.header, .notices, .gap)')) {
      observer.observe(cell);
    }
    measure();
    const stop = useTable.subscribe((now, before) => before.dragged && !now.dragged && measure());
    return () => {
      stop();
      observer.disconnect();
    };
  }, [gap]);
}

/** Keeps the screen on while a game is being played, and not in free play or after its end. */
function useWakeLock({ presenter }: ActiveGame, role: string): void {
  const playing = useStore(presenter.store, ({ shown }) => shown.toMove !== null) && role !== 'free';
  useEffect(() => {
    if (!playing) {
      return undefined;
    }
    const awake = new AbortController();
    const noteMove = keepScreenAwake(awake.signal);
    const stop = presenter.store.subscribe((now, before) => now.moveCount !== before.moveCount && noteMove());
    return () => {
      stop();
      awake.abort();
    };
  }, [playing, presenter]);
}

/** Why the tool that was last pressed did nothing. */
function Explanation({ game }: GameProps): ReactNode {
  const moveCount = useStore(game.presenter.store, (state) => state.moveCount);
  const { text, serial } = useExplanation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: an explanation is stale once the position has changed.
  useEffect(() => explain(null), [game, moveCount]);
  return text && <Bubble key={serial} text={text} />;
}

function Header({ children }: { readonly children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  return (
    <header className="header">
      {children}
      <button type="button" className="button stacked" aria-haspopup="dialog" onClick={() => openDialog('menu')}>
        <Menu aria-hidden />
        {t('page.menu.title')}
      </button>
    </header>
  );
}

/** The page around the table, as a screen fills it. The children are its dialogs. */
export function Frame({ screen, children }: { readonly screen: Screen; readonly children?: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const game = useStore(screen.game);
  const isShowing = useStore(game.presenter.store, (state) => state.busy);
  const busy = useNavigation(
    (navigation) => navigation.travelling || (isShowing && !waitsForDialog(topLayer(navigation))),
  );
  const { analyse, orbit, zoom, resetView, hurry, position, mute, keys } = PAGE_ACTIONS;
  const flat = useTable((table) => table.surface === 'noWebgl');
  const gap = useRef<HTMLDivElement>(null);
  useInsets(gap);
  useKeys(game, analyse, orbit, zoom, resetView, hurry, position, mute, keys);
  useKeptFocus(game);
  useAppearance();
  useWakeLock(game, screen.role);
  return (
    <main className="page" data-role={screen.role} data-game={game.gameUi.rules.id} data-flat={flat || undefined}>
      <Header>{screen.header(game)}</Header>
      <div className="scene">
        <Table
          label={t('page.table')}
          busy={busy}
          onTap={() => hurry.run(game)}
          overlay={screen.overlay?.() ?? <game.gameUi.Overlay game={game} />}
        >
          <game.gameUi.Scene game={game} />
        </Table>
      </div>
      {/* The panel comes before the cells that make way for it, as the style sheet picks them as its later siblings. */}
      {screen.panel?.(game)}
      <Notices game={game} />
      <div className="gap" ref={gap}>
        {flat && <p className="flat-line">{t('page.notice.noWebgl')}</p>}
      </div>
      <Words game={game} screen={screen} />
      <Explanation game={game} />
      <fieldset className="toolbar" aria-label={t('page.tools')}>
        {screen.controls(game)}
      </fieldset>
      {children}
    </main>
  );
}
