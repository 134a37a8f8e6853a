import type { ReactElement } from 'react';
import type { SeenPeg } from '../../rules/foldalatti/view.ts';
import { showInstances, useInstances } from '../table/instances.ts';
import { setOpacity, useLacquer } from '../table/materials.ts';
import type { Model } from '../table/model.ts';
import { useMotion } from '../table/motion.ts';
import type { DrawnPeg } from './blockBody.ts';

interface PegsProps {
  readonly model: Model;
  /** Both are asked in every frame. */
  readonly pegs: () => readonly DrawnPeg[];
  readonly opacity: () => number;
}

/** More of one colour than quick clicks can ever have on the table. */
const CAPACITY = 96;

/** Pegs of all colours, with one draw call for each colour. */
export function Pegs({ model, pegs, opacity }: PegsProps): ReactElement {
  const lacquer = useLacquer();
  const red = useInstances(model('red'), lacquer, CAPACITY);
  const black = useInstances(model('black'), lacquer, CAPACITY);
  const unknown = useInstances(model('unknown'), lacquer, CAPACITY);

  useMotion('drawing', () => {
    const all = pegs();
    const posesOf = (wanted: SeenPeg): DrawnPeg['pose'][] =>
      all.filter(({ colour }) => colour === wanted).map(({ pose }) => pose);
    showInstances(red, posesOf('red'));
    showInstances(black, posesOf('black'));
    showInstances(unknown, posesOf('unknown'));
    setOpacity(lacquer, opacity());
    lacquer.depthWrite = true;
    return false;
  });

  // After the wood, which hides most of those in the block.
  return (
    <>
      <primitive object={red} renderOrder={0.5} />
      <primitive object={black} renderOrder={0.5} />
      <primitive object={unknown} renderOrder={0.5} />
    </>
  );
}
