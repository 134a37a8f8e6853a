import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../rules/ludo/board.ts';
import type { StuckPawn } from '../../rules/ludo/state.ts';
import { pawnAnchor } from '../../scene/ludo/anchorNames.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { describeRule } from '../../words/describeProblem.ts';
import { Bubble } from '../frame/Bubble.tsx';
import { nameStuck } from './moveWords.ts';

interface StuckPawnsProps {
  readonly colour: Seat;
  readonly stuck: readonly StuckPawn[];
}

/** A press on a pawn that cannot move says why. */
export function StuckPawns({ colour, stuck }: StuckPawnsProps): ReactElement {
  const { t } = useTranslation();
  const [asked, setAsked] = useState<(StuckPawn & { readonly serial: number }) | null>(null);
  return (
    <>
      {stuck.map((one) => {
        // Of several pawns in one place, only the first is offered to the keyboard and read out.
        const isFirst = stuck.find(({ place }) => place === one.place) === one;
        return (
          <button
            key={one.pawn}
            ref={anchor(pawnAnchor({ colour, pawn: one.pawn }))}
            type="button"
            className="ludo-spot ludo-stuck"
            aria-label={`${nameStuck(t, colour, one.place)} ${describeRule(t, 'ludo', one.rule)}`}
            aria-disabled
            aria-hidden={!isFirst}
            tabIndex={isFirst ? 0 : -1}
            onClick={() => setAsked({ ...one, serial: (asked?.serial ?? 0) + 1 })}
          />
        );
      })}
      {asked && (
        <Bubble
          key={asked.serial}
          text={describeRule(t, 'ludo', asked.rule)}
          at={pawnAnchor({ colour, pawn: asked.pawn })}
        />
      )}
    </>
  );
}
