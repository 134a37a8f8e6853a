import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StuckPawn } from '../../rules/ludo/state.ts';
import { trackOf } from '../../rules/ludo/track.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import { pawnAnchor } from '../../scene/ludo/anchorNames.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { Bubble } from '../frame/Bubble.tsx';
import { nameStuck } from './moveWords.ts';
import { explainStuck } from './reasons.ts';

/** A press on one of the mover's pawns that cannot move says why. */
export function StuckPawns({ view }: { readonly view: LudoView }): ReactElement | null {
  const { t } = useTranslation();
  const [asked, setAsked] = useState<(StuckPawn & { readonly serial: number }) | null>(null);
  const { colour, phase, pawns } = view;
  if (!colour) {
    return null;
  }
  const stuck =
    phase === 'roll' ? pawns[colour].map((place, pawn): StuckPawn => ({ pawn, place, rule: 'mustRoll' })) : view.stuck;
  return (
    <>
      {stuck.map((one) => {
        const spot = {
          ref: anchor(pawnAnchor({ colour, pawn: one.pawn })),
          className: 'spot ludo-stuck',
          onClick: () => setAsked({ ...one, serial: (asked?.serial ?? 0) + 1 }),
        };
        // Keys and screen readers meet one pawn for each place, and none before the roll.
        return view.stuck.find(({ place }) => place === one.place) === one ? (
          <button
            key={one.pawn}
            {...spot}
            type="button"
            aria-label={`${nameStuck(t, trackOf(view.options), colour, one.place)} ${explainStuck(t, view, colour, one)}`}
            aria-disabled
          />
        ) : (
          <span key={one.pawn} {...spot} />
        );
      })}
      {asked && (
        <Bubble
          key={asked.serial}
          text={explainStuck(t, view, colour, asked)}
          at={pawnAnchor({ colour, pawn: asked.pawn })}
        />
      )}
    </>
  );
}
