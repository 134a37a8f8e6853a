import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { remembered } from '../../device/storage.ts';
import type { Presenter, ReadonlyStore } from '../../presenter/presenter.ts';
import type { PresenterState } from '../../presenter/presenterState.ts';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import { HOLES, type Place } from '../../rules/foldalatti/holes.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import type { BlockEvent } from '../../rules/foldalatti/state.ts';
import { type HolesByFace, NO_HOLES } from '../../rules/foldalatti/verdicts.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import type { GameTypes } from '../../rules/game.ts';
import type { OneBore } from '../../scene/foldalatti/posture.ts';
import type { ActiveGame, GameProps } from '../state/activeGame.ts';

/** What a game on the block and free play have in common. */
export interface OnBlock extends GameTypes {
  view: BlockView;
  event: BlockEvent;
}

const INSIDE_VIEWS = ['solid', 'xray', 'cutaway'] as const;
type InsideView = (typeof INSIDE_VIEWS)[number];

type Opening = 'xray' | 'cutaway' | 'closeCutaway' | 'levelCutaway';
/** The ways in which a lesson or the rules can have the block shown. `Posture` explains them. */
export type Arranged = InsideView | Opening | 'closeStanding';
type OnTable =
  | { readonly is: 'standing' | 'closeStanding' }
  | { readonly is: 'open'; readonly by: Opening }
  | { readonly is: 'oneBore'; readonly bore: OneBore };

/** What people have done with the block. A hidden game overrules it until it ends: see `postureOf`. */
type Handling =
  | OnTable
  /** It shows its underside until a drag has `turned` it. It is set down as it was `before`. */
  | { readonly is: 'inHand'; readonly turned: boolean; readonly before: OnTable }
  /** `share` is how far the slider stands, from 0 to 1. */
  | { readonly is: 'open'; readonly by: 'slowPush'; readonly share: number };

/** What people do at the block that is no move. */
export interface BlockUiState {
  readonly handling: Handling;
  /** A lesson or the like decides how the block is seen, and what is chosen meanwhile is not remembered. */
  readonly guided: boolean;
  /** It is `clearing` while the block waits for it, to be emptied for a rematch. */
  readonly rod: 'resting' | 'held' | 'clearing';
  /** Where one person pushes both colours. */
  readonly colour: Colour | 'inTurn';
  /** Under the pointer or the focus. */
  readonly aim: Place | null;
  /** Lit by the tour, a lesson or a review. */
  readonly lit: HolesByFace;
}

/** The state can be read by anyone, and is changed by these alone. */
export interface BlockUiStore extends ReadonlyStore<BlockUiState> {
  /** Takes the block in hand, or sets it down. */
  tip(): void;
  turnByHand(): void;
  /** Opens the block this way or, if it is open this way, shuts it. */
  toggleOpen(by: 'xray' | 'cutaway'): void;
  /** For a lesson or the like. Unless told, the block is in the hand only if the game shows its underside. */
  arrange(view: Arranged, inHand?: boolean): void;
  /** Shows a piece with one bore in place of the block. */
  showOneBore(bore: OneBore): void;
  /** Begins a slow push, or moves its slider. */
  pushSlowly(share: number): void;
  endSlowPush(): void;
  holdRod(held: boolean): void;
  awaitClearing(): void;
  chooseColour(colour: BlockUiState['colour']): void;
  aimAt(aim: Place | null): void;
  light(lit: HolesByFace): void;
}

export type BlockGame = ActiveGame<OnBlock, BlockUiStore>;
export type BlockProps = GameProps<OnBlock, BlockUiStore>;

const chosen = v.object({
  freePlay: v.fallback(v.picklist(INSIDE_VIEWS), 'solid'),
  game: v.fallback(v.picklist(INSIDE_VIEWS), 'cutaway'),
});
const useChosenView = remembered<v.InferOutput<typeof chosen>>('insideView', chosen);

/** The view that the block starts in. That of a hidden game waits for its end. */
function firstView({ setup, moveCount, view: { standing } }: PresenterState<OnBlock>): InsideView {
  const views = useChosenView.getState();
  if (!standing) {
    return views.freePlay;
  }
  // Only its top counts, and the cutaway would part pegs that touch.
  if (MODES[standing.options.mode].encircles) {
    return 'solid';
  }
  // Whoever starts a see-through game wants to see through it.
  return setup.view === 'memory' || (moveCount === 0 && views.game === 'solid') ? 'cutaway' : views.game;
}

/** A way of seeing inside that is picked in free play holds for games too. Solid wood does not. */
function rememberView(view: InsideView, freePlay: boolean): void {
  useChosenView.setState({
    ...(freePlay && { freePlay: view }),
    ...((!freePlay || view !== 'solid') && { game: view }),
  });
}

function onTable(view: Arranged): OnTable {
  if (view === 'closeStanding') {
    return { is: view };
  }
  return view === 'solid' ? { is: 'standing' } : { is: 'open', by: view };
}

function setDown(handling: Handling): OnTable {
  if (handling.is === 'inHand') {
    return handling.before;
  }
  return 'share' in handling ? onTable('cutaway') : handling;
}

/** Whether the block is open, or will be again once it is set down. */
export function liesOpen({ handling }: BlockUiState): boolean {
  return setDown(handling).is === 'open';
}

function raised(handling: Handling): Handling {
  return handling.is === 'inHand' ? handling : { is: 'inHand', turned: false, before: setDown(handling) };
}

export function isEmpty(view: BlockView): boolean {
  return HOLES.every((hole) => view.bores[hole].length === 0);
}

/** Whether the game itself has the underside to show: for a look, or because it decided the game. */
function showsUnderside({ view, shown, holding }: PresenterState<OnBlock>, lying: OnTable): boolean {
  const ending = view.standing?.ending;
  const isDecidedBelow = Boolean(ending?.counted.under.length) && !isEmpty(view);
  // At the end the cutaway shows more than the underside would.
  const isCutOpen = Boolean(ending) && lying.is === 'open' && lying.by !== 'xray';
  return (
    !isCutOpen &&
    (holding || (shown.view === view && (isDecidedBelow || shown.events.some(({ type }) => type === 'looked'))))
  );
}

export function createBlockUi({ store: game }: Presenter<OnBlock>): BlockUiStore {
  const arranged = (lying: OnTable, inHand = showsUnderside(game.getState(), lying)): Handling =>
    inHand ? raised(lying) : lying;
  const { setState: set, ...store } = createStore<BlockUiState>(() => ({
    handling: arranged(onTable(firstView(game.getState()))),
    guided: false,
    rod: 'resting',
    colour: 'inTurn',
    aim: null,
    lit: NO_HOLES,
  }));
  /** A block that has been turned by hand stays there, and takes moves as it lies. */
  const letGo = (handling: Handling): Handling =>
    handling.is === 'inHand' && handling.turned ? handling : setDown(handling);
  const rodPutDown = (): BlockUiState['rod'] => (store.getState().rod === 'clearing' ? 'clearing' : 'resting');

  game.subscribe((now, before) => {
    const hasMoved = now.view !== before.view;
    if (hasMoved) {
      set(({ handling, rod }) => ({ handling: letGo(handling), rod: rod === 'clearing' ? 'resting' : rod }));
    }
    const lying = setDown(store.getState().handling);
    if (showsUnderside(now, lying) && (hasMoved || !showsUnderside(before, lying))) {
      set(({ handling }) => ({ handling: raised(handling) }));
    }
  });

  return {
    ...store,
    tip: () =>
      set(({ handling }) => ({
        handling: handling.is === 'inHand' ? handling.before : raised(handling),
        rod: rodPutDown(),
      })),
    turnByHand: () =>
      set(({ handling }) =>
        handling.is === 'inHand' && !game.getState().hidden ? { handling: { ...handling, turned: true } } : {},
      ),
    toggleOpen(by) {
      const { handling, guided } = store.getState();
      const view = handling.is === 'open' && handling.by === by ? 'solid' : by;
      set({ handling: onTable(view) });
      if (!guided) {
        rememberView(view, !game.getState().view.standing);
      }
    },
    arrange: (view, inHand) => set({ handling: arranged(onTable(view), inHand), guided: true, rod: 'resting' }),
    showOneBore: (bore) => set({ handling: { is: 'oneBore', bore }, guided: true }),
    pushSlowly: (share) => set({ handling: { is: 'open', by: 'slowPush', share }, rod: rodPutDown(), aim: null }),
    endSlowPush: () => set(({ handling }) => ('share' in handling ? { handling: setDown(handling) } : {})),
    holdRod: (held) =>
      set(({ handling }) => (held ? { handling: letGo(handling), rod: 'held' } : { rod: rodPutDown() })),
    awaitClearing: () => set(({ handling }) => ({ handling: setDown(handling), rod: 'clearing' })),
    chooseColour: (colour) => set({ colour }),
    aimAt: (aim) => set({ aim }),
    light: (lit) => set({ lit }),
  };
}
