import { useMemo } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { advisedMove, pressOrAwaitHint } from '../../presenter/hints.ts';
import type { Presenter } from '../../presenter/presenter.ts';
import type { PresenterState } from '../../presenter/presenterState.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { mostWanted } from '../../rules/ludo/legal.ts';
import type { PawnMove } from '../../rules/ludo/state.ts';
import { trackOf } from '../../rules/ludo/track.ts';
import type { BoardPlace, Marks } from '../../scene/ludo/marks.ts';
import type { Counting } from '../../scene/ludo/pieces.ts';
import type { TextKey } from '../../words/texts.ts';
import { type ActiveGame, type GameProps, gameState, useGameState, useHint } from '../state/activeGame.ts';
import { lonePawn, movesToOffer } from './taps.ts';

/** What people do at the board that is no move. */
interface LudoUiState {
  /** The moves under the pointer, a resting finger or the focus. */
  readonly aimed: readonly string[];
  /** The index of a pawn that has been picked, and has several moves. */
  readonly picked: number | null;
  /** Squares, yards or the house that a lesson lights, with whatever stands there. */
  readonly litPlaces: readonly BoardPlace[];
  /** The way that a pawn has come, in the rules. */
  readonly trail: readonly BoardPlace[];
  /** A legal move, such as `12+4`, that a lesson or a review lights: its pawn is pointed at, and its path shown. */
  readonly litMove: string | null;
  /** Why no pawn moves, in a step of a lesson that has no Roll. */
  readonly objection: TextKey | null;
  /** As the scene reports it. */
  readonly counting: Counting | null;
}

export type LudoUiStore = StoreApi<LudoUiState>;
export type LudoGame = ActiveGame<LudoTypes, LudoUiStore>;
export type LudoProps = GameProps<LudoTypes, LudoUiStore>;

const UNDECIDED: Pick<LudoUiState, 'aimed' | 'picked'> = { aimed: [], picked: null };

export function createLudoUi(presenter: Presenter<LudoTypes>): LudoUiStore {
  const ui = createStore<LudoUiState>(() => ({
    ...UNDECIDED,
    litPlaces: [],
    trail: [],
    litMove: null,
    objection: null,
    counting: null,
  }));
  // A half-made choice belongs to one position.
  presenter.store.subscribe((now, before) => now.shown !== before.shown && ui.setState(UNDECIDED));
  return ui;
}

export function stopChoosing({ ui, presenter }: LudoGame): void {
  presenter.propose(null);
  ui.setState(UNDECIDED);
}

export function aimAt({ ui }: LudoGame, moves: readonly PawnMove[]): void {
  const aimed = moves.map(({ move }) => move);
  if (aimed.join() !== ui.getState().aimed.join()) {
    ui.setState({ aimed });
  }
}

/** The pawn moves that a person may make right now. */
export function openMoves({ view, legal }: PresenterState<LudoTypes>): PawnMove[] {
  return legal.length > 0 ? movesToOffer(view).filter(({ move }) => legal.includes(move)) : [];
}

/** The open moves, and the pawn whose moves are laid out: the picked one, or the only one that can move. */
export function useChoice(game: LudoGame): { readonly moves: readonly PawnMove[]; readonly chosen: number | null } {
  const state = useGameState(game);
  const picked = useStore(game.ui, (ui) => ui.picked);
  const moves = useMemo(() => openMoves(state), [state]);
  return { moves, chosen: picked ?? lonePawn(moves) };
}

/** Plays the move if there is only one, and otherwise offers them. They are all one pawn's. */
export function pick(game: LudoGame, [first, ...others]: readonly PawnMove[]): void {
  if (!first) {
    return;
  }
  if (others.length === 0) {
    game.presenter.play(first.move);
    return;
  }
  const open = openMoves(gameState(game));
  const advised = advisedMove(game.hints.store.getState());
  if (!open.some(({ move, pawn }) => move === advised && pawn === first.pawn)) {
    game.hints.dismiss();
  }
  game.ui.setState({ picked: lonePawn(open) === null ? first.pawn : null, aimed: [] });
}

export function pressByKey(game: LudoGame, moves: readonly PawnMove[]): void {
  pressOrAwaitHint(
    game.hints,
    () => pick(game, moves),
    (move) => game.presenter.play(move),
  );
}

/** The move that a computer, a first tap, a hint or a lesson points at. */
export function usePointedMove(game: LudoGame): PawnMove | undefined {
  const { view, pointing, proposed, busy } = useGameState(game);
  const hint = useHint(game);
  const lit = useStore(game.ui, (ui) => ui.litMove);
  const advised = proposed ?? advisedMove(hint) ?? lit;
  return view.moves.find(({ move }) => move === (busy ? pointing : advised));
}

/** The pawns that a person's pass was about, for as long as its reason is told and they stand there. */
function passedOver({ earlier, shown }: Pick<PresenterState<LudoTypes>, 'earlier' | 'shown'>): BoardPlace[] {
  return [...earlier, shown].flatMap(({ move, events, view }) => {
    const pass = events.find((event) => event.type === 'passed');
    if (move?.by !== 'person' || !pass || pass.why === 'declined') {
      return [];
    }
    const place = mostWanted(trackOf(view.options), view.pawns[pass.colour]);
    return shown.view.pawns[pass.colour].includes(place) ? [{ colour: pass.colour, place }] : [];
  });
}

export function useMarks(game: LudoGame): Marks {
  const { aimed, litPlaces: lit, trail } = useStore(game.ui);
  const { earlier, shown } = useGameState(game);
  const stuck = useMemo(() => passedOver({ earlier, shown }), [earlier, shown]);
  const { moves, chosen } = useChoice(game);
  const pointed = usePointedMove(game);
  return useMemo(() => {
    const offered = moves.filter(({ pawn }) => chosen === null || pawn === chosen);
    const under = moves.filter(({ move }) => aimed.includes(move));
    const advised = pointed ? [pointed] : [];
    const otherwise = chosen === null || pointed?.pawn === chosen ? advised : offered;
    return {
      movable: offered.length > 0 ? offered : advised,
      aimed: under.length > 0 ? under : otherwise,
      lit,
      stuck,
      trail,
    };
  }, [moves, aimed, chosen, pointed, lit, stuck, trail]);
}
