import { Handshake, Pencil, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { pipsOf } from '../../scene/ludo/pips.ts';
import type { RuleSet } from './choices.ts';

const [FUR, MUZZLE, INK] = ['#b9783a', '#f6dcb0', '#33261c'];

function Die({ value, at }: { readonly value: number; readonly at: string }): ReactElement {
  return (
    <g transform={at}>
      <rect x="-2" y="-2" width="4" height="4" rx="0.8" fill="#fff" stroke={INK} strokeWidth="0.2" />
      {pipsOf(value).map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="0.38" fill={INK} />
      ))}
    </g>
  );
}

const TEDDY = (
  <>
    {[14, 50].map((x) => (
      <circle key={x} cx={x} cy="14" r="7.5" fill={MUZZLE} stroke={FUR} strokeWidth="6" />
    ))}
    <ellipse cx="32" cy="34" rx="26" ry="23" fill={FUR} />
    <ellipse cx="32" cy="42" rx="12" ry="10" fill={MUZZLE} />
    {[22, 42].map((x) => (
      <circle key={x} cx={x} cy="29" r="3" fill={INK} />
    ))}
    <ellipse cx="32" cy="38" rx="4" ry="3" fill={INK} />
    <path d="M26 44q6 6 12 0" fill="none" stroke={INK} strokeWidth="2" strokeLinecap="round" />
    <path d="M32 58l-11-5v10zl11-5v10z" fill="var(--red)" />
  </>
);

function onWood(Icon: typeof Users): ReactElement {
  return (
    <>
      <circle cx="32" cy="32" r="29" fill="var(--wood)" />
      <Icon x="14" y="14" size="36" color={INK} />
    </>
  );
}

const PICTURES: Readonly<Record<RuleSet, ReactElement>> = {
  littleOnes: TEDDY,
  basic: <Die value={6} at="translate(32 32) scale(11)" />,
  family: onWood(Users),
  quick: (
    <>
      <Die value={3} at="translate(20 22) rotate(-12) scale(7.5)" />
      <Die value={5} at="translate(44 43) rotate(14) scale(7.5)" />
    </>
  ),
  uckers: onWood(Handshake),
  own: onWood(Pencil),
};

export function RuleSetPicture({ ruleSet }: { readonly ruleSet: RuleSet }): ReactElement {
  return (
    <svg className="picture rule-set" viewBox="0 0 64 64" aria-hidden="true">
      {PICTURES[ruleSet]}
    </svg>
  );
}
