import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { pipsOf } from '../../scene/ludo/pips.ts';
import type { SessionProps } from '../face.ts';
import { useSession } from '../sitting.ts';
import { describeDie } from './describe.ts';

/** The latest roll, once it has come to rest on the table. */
export function Dice({ session }: SessionProps<LudoTypes>): ReactElement {
  const { t } = useTranslation();
  const { view } = useSession(session).shown;
  const dice = Array.from({ length: view.diceCount }, (_, number) => ({ number, die: view.dice[number] }));
  return (
    <span className="ludo-dice">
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
