// The numbers that lie on the table for counting along. The status line says the same to screen readers.
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { prefersReducedMotion } from '../../device/reducedMotion.ts';
import type { Shown } from '../../presenter/presenterState.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import type { PawnMove } from '../../rules/ludo/state.ts';
import { countAnchor, ROLLED_ANCHOR } from '../../scene/ludo/anchorNames.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { useGameState } from '../state/activeGame.ts';
import type { LudoProps } from './choosing.ts';

/** The roll, large and upright, as a die at a slant is misread. It is there from when the dice lie still. */
export function RolledNumber({ game }: LudoProps): ReactElement | null {
  const { view, shown, busy } = useGameState(game);
  const { dice, phase, toMove, options } = shown.view;
  const isRolling = phase === 'roll' && view.phase === 'move';
  const seat = phase === 'move' ? toMove : shown.move?.seat;
  // Left up for the next player, it would be taken for their own.
  const isOthers = seat !== toMove && !busy;
  if (isRolling || isOthers || !seat || phase === 'over') {
    return null;
  }
  const values = dice.map(({ value }) => value);
  const numbers =
    options.dice === 'sum' ? [{ value: values.reduce((sum, value) => sum + value), used: phase !== 'move' }] : dice;
  return (
    <span ref={anchor(ROLLED_ANCHOR)} className="spot ludo-rolled" data-seat={seat} aria-hidden>
      <span>
        {numbers.map(({ value, used }, die) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a die's place is its identity.
          <b key={die} data-used={used || undefined}>
            {value}
          </b>
        ))}
        {options.dice === 'sum' && <small>{values.join('+')}</small>}
      </span>
    </span>
  );
}

/** The walk that a person has just made. */
export function walkIn({ move, events }: Shown<LudoTypes>): PawnMove | undefined {
  const moved = events.find((event) => event.type === 'moved');
  return move?.by === 'person' && moved?.kind !== 'enter' ? moved : undefined;
}

/** A number on each square that a person's pawn has hopped on. Where no hop is acted out, all come at once. */
export function CountedSquares({ game }: LudoProps): ReactElement | null {
  const counting = useStore(game.ui, (ui) => ui.counting);
  const walk = walkIn(useGameState(game).shown);
  const isStill = useTable((table) => table.surface === 'noWebgl') || prefersReducedMotion();
  const { move, squares = 0 } = (isStill ? walk && { move: walk, squares: walk.path.length } : counting) ?? {};
  if (!move) {
    return null;
  }
  return (
    <span
      key={move.colour + move.move}
      className="ludo-count"
      data-seat={move.colour}
      data-done={squares === move.path.length || undefined}
      aria-hidden
    >
      {Array.from({ length: squares }, (_, index) => index + 1).map((number) => (
        <span key={number} ref={anchor(countAnchor(number))} className="spot">
          <b>{number}</b>
        </span>
      ))}
    </span>
  );
}
