import { type MouseEvent, type PointerEvent, type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { PawnMove } from '../../rules/ludo/state.ts';
import { trackOf } from '../../rules/ludo/track.ts';
import { pawnAnchor, placeAnchor, reachAnchor } from '../../scene/ludo/anchorNames.ts';
import { restingPawns } from '../../scene/ludo/restingPawns.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { nameMovable } from '../../words/ludo/moveWords.ts';
import { explain } from '../kit/explanation.tsx';
import { proposeFirst, useGameState } from '../state/activeGame.ts';
import { aimAt, type LudoProps, pick, pressByKey, stopChoosing, useChoice } from './choosing.ts';
import { answerTap, type Target, targetAt } from './taps.ts';

function groupedBy(moves: readonly PawnMove[], field: 'pawn' | 'to'): [PawnMove, PawnMove[]][] {
  return moves.flatMap((move): [PawnMove, PawnMove[]][] => {
    const group = moves.filter((other) => other[field] === move[field]);
    return group[0] === move ? [[move, group]] : [];
  });
}

function namesOf(moves: readonly PawnMove[]): string {
  return moves.map(({ move }) => move).join(' ');
}

function targetsIn(layer: HTMLElement | null): Target[] {
  return [...(layer?.querySelectorAll<HTMLElement>('[data-target]') ?? [])].map((element) => ({
    kind: element.dataset.target === 'pawn' ? 'pawn' : 'landing',
    moves: element.dataset.moves ?? '',
    box: element.getBoundingClientRect(),
  }));
}

/** A button over each pawn that can move, and what a tap can mean: any such pawn, or a square that it lands on. */
export function PawnButtons({ game }: LudoProps): ReactElement {
  const { t } = useTranslation();
  const { view } = useGameState(game);
  const { moves, chosen } = useChoice(game);
  const picked = useStore(game.ui, (ui) => ui.picked);
  const layer = useRef<HTMLDivElement>(null);
  const landing = moves.filter(({ pawn }) => chosen === null || pawn === chosen);
  const movesFrom = (place: number): PawnMove[] => moves.filter(({ from }) => from === place);
  // Where a pawn that can move stands on a landing square, a tap means the pawn until another is picked.
  const landings = groupedBy(landing, 'to').filter(([{ to }]) => picked !== null || movesFrom(to).length === 0);
  const pawns = restingPawns(view).filter(
    ({ colour, place }) =>
      colour === view.colour && movesFrom(place).length > 0 && !landings.some(([{ to }]) => to === place),
  );

  // Squares are smaller than a finger, so the whole table listens, and the nearest target answers.
  const meantBy = (event: MouseEvent): { target?: Target; meant: PawnMove[] } => {
    const target = targetAt(targetsIn(layer.current), event);
    return { target, meant: moves.filter(({ move }) => target?.moves.split(' ').includes(move)) };
  };
  const aim = (event: PointerEvent<HTMLElement>): void => {
    const { target, meant } = meantBy(event);
    const isIdle = event.currentTarget.closest('.dragged') || answerTap(target?.kind, meant, picked).type === 'dismiss';
    event.currentTarget.classList.toggle('aiming', !isIdle);
    aimAt(game, isIdle ? [] : meant);
  };
  const tap = (event: MouseEvent): void => {
    const { target, meant } = meantBy(event);
    const answer = answerTap(target?.kind, meant, picked);
    const { type } = answer;
    if (type === 'play' && proposeFirst(game, answer.move)) {
      return;
    }
    stopChoosing(game);
    if (type === 'ask') {
      explain(t('ludo.prompt.whichPawn'));
    } else if (type !== 'dismiss') {
      pick(game, meant);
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
      // A press by key has no place, and has been answered by its button.
      onClick={(event) => event.detail > 0 && tap(event)}
    >
      {pawns.map((resting) => (
        <span
          key={resting.pawn}
          ref={anchor(pawnAnchor(resting))}
          className="spot"
          data-target="pawn"
          data-moves={namesOf(movesFrom(resting.place))}
        />
      ))}
      {groupedBy(moves, 'pawn')
        .sort(([one], [other]) => other.from - one.from)
        .map(([move, own]) => (
          <button
            key={move.pawn}
            ref={anchor(reachAnchor(move))}
            type="button"
            className="spot ludo-pawn"
            data-moves={namesOf(own)}
            aria-label={nameMovable(t, trackOf(view.options), move, own.length)}
            aria-expanded={own.length > 1 ? chosen === move.pawn : undefined}
            onFocus={(event) => event.target.matches(':focus-visible') && aimAt(game, own)}
            onBlur={() => aimAt(game, [])}
            onClick={(event) => event.detail === 0 && pressByKey(game, own)}
          />
        ))}
      {landings.map(([move, group]) => (
        <span
          key={move.to}
          ref={anchor(placeAnchor(move.colour, move.to))}
          className={chosen === null ? 'spot' : 'spot ludo-landing'}
          data-target="landing"
          data-moves={namesOf(group)}
          data-captures={move.captures.length > 0 || undefined}
          aria-hidden
        >
          {chosen !== null && <b>{move.count}</b>}
        </span>
      ))}
    </div>
  );
}
