import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6 } from 'lucide-react';
import type { ReactElement } from 'react';

const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];

export function DieFaces({ values }: { readonly values: readonly number[] }): ReactElement {
  const dice = values.map((value, number) => ({ number, Face: FACES[value - 1] }));
  return <span className="die-faces">{dice.map(({ number, Face }) => Face && <Face key={number} />)}</span>;
}
