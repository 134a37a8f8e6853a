import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { pipsOf } from '../../scene/ludo/pips.ts';
import { useGameState } from '../games/activeGame.ts';
import { describeDie } from './describe.ts';
import type { LudoProps } from './uiState.ts';

/** The latest roll, once it has come to rest on the table. */
export function Dice({ game }: LudoProps): ReactElement {
  const { t } = useTranslation();
  const {
    shown: { view },
    pointing,
  } = useGameState(game);
  const dice = Array.from({ length: view.diceCount }, (_, number) => ({ number, die: view.dice[number] }));
  return (
    <span className="ludo-dice" data-shaken={pointing === 'roll' || undefined}>
      {dice.map(({ number, die }) => (
        <svg
          key={number}
          viewBox="-2 -2 4 4"
          role="img"
          aria-hidden={!die}
          aria-label={die && describeDie(t, die)}
          data-used={die?.used ?? true}
        >
          {pipsOf(die?.value ?? 0).map(([x, y]) => (
            <circle key={`${x} ${y}`} cx={x} cy={y} r="0.4" />
          ))}
        </svg>
      ))}
    </span>
  );
}
