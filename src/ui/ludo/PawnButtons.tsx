import { type MouseEvent, type PointerEvent, type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { PawnMove } from '../../rules/ludo/state.ts';
import { placeAnchor, reachAnchor } from '../../scene/ludo/anchorNames.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { useGameState } from '../games/activeGame.ts';
import { aimAt, openMoves, pick, stopChoosing } from './choosing.ts';
import { nameMovable } from './moveWords.ts';
import { nearest } from './nearest.ts';
import type { LudoProps } from './uiState.ts';

function firstOfEach(moves: readonly PawnMove[], field: 'pawn' | 'to'): PawnMove[] {
  return moves.filter((move) => moves.find((other) => other[field] === move[field]) === move);
}

/** A button over each pawn that can move, and a number on each square that a picked pawn can reach. */
export function PawnButtons({ game }: LudoProps): ReactElement {
  const { t } = useTranslation();
  const moves = openMoves(useGameState(game));
  const picked = useStore(game.ui, (ui) => ui.picked);
  const layer = useRef<HTMLDivElement>(null);
  const movesOf = (pawn: number | null): PawnMove[] => moves.filter((move) => move.pawn === pawn);
  const namesOf = (some: readonly PawnMove[]): string => some.map(({ move }) => move).join(' ');

  // Squares are smaller than a finger, so the whole table listens, and the nearest target answers.
  const movesNear = (event: MouseEvent): PawnMove[] => {
    const targets = [...(layer.current?.querySelectorAll<HTMLElement>('[data-moves]') ?? [])].map((element) => ({
      names: element.dataset.moves?.split(' ') ?? [],
      box: element.getBoundingClientRect(),
    }));
    const names = nearest(targets, event)?.names ?? [];
    return moves.filter(({ move }) => names.includes(move));
  };
  const aim = (event: PointerEvent<HTMLElement>): void => {
    const near = event.currentTarget.closest('.dragged') ? [] : movesNear(event);
    event.currentTarget.classList.toggle('aiming', near.length > 0);
    aimAt(game, near);
  };
  const tap = (event: MouseEvent): void => {
    // A press by key has no place, and has been answered by its button.
    if (event.detail > 0) {
      const near = movesNear(event);
      stopChoosing(game);
      pick(game, near);
    }
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it only widens its buttons' reach.
    <div
      ref={layer}
      className="ludo-reach"
      onPointerDown={aim}
      onPointerMove={aim}
      onPointerLeave={() => aimAt(game, [])}
      onClick={tap}
    >
      {firstOfEach(moves, 'pawn')
        .sort((one, other) => other.from - one.from)
        .map((move) => {
          const own = movesOf(move.pawn);
          return (
            <button
              key={move.pawn}
              ref={anchor(reachAnchor(move))}
              type="button"
              className="spot ludo-pawn"
              data-moves={namesOf(own)}
              aria-label={nameMovable(t, move, own.length)}
              aria-expanded={own.length > 1 ? picked === move.pawn : undefined}
              onFocus={(event) => event.target.matches(':focus-visible') && aimAt(game, own)}
              onBlur={() => aimAt(game, [])}
              onClick={(event) => event.detail === 0 && pick(game, own)}
            />
          );
        })}
      {firstOfEach(movesOf(picked), 'to').map((move) => (
        <span
          key={move.move}
          ref={anchor(placeAnchor(move.colour, move.to))}
          className="spot ludo-landing"
          data-moves={move.move}
          data-captures={move.captures.length > 0 || undefined}
          aria-hidden
        >
          <b>{move.count}</b>
        </span>
      ))}
    </div>
  );
}
