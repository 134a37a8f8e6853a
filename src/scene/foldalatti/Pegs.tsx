import type { ReactElement } from 'react';
import { showInstances, useInstances } from '../table/instances.ts';
import { setOpacity, useLacquer } from '../table/materials.ts';
import type { Model } from '../table/model.ts';
import { useMotion } from '../table/motion.ts';
import { askew, type DrawnPeg } from './drawnPeg.ts';

interface PegsProps {
  readonly model: Model;
  /** All three are asked in every frame. */
  readonly pegs: () => readonly DrawnPeg[];
  readonly opacity: () => number;
  readonly girth: () => number;
}

/** More of one colour than quick clicks can ever have on the table. */
const CAPACITY = 96;

/** Pegs of all colours, with one draw call for each colour. */
export function Pegs({ model, pegs, opacity, girth }: PegsProps): ReactElement {
  const lacquer = useLacquer();
  const red = useInstances(model('red'), lacquer, CAPACITY);
  const black = useInstances(model('black'), lacquer, CAPACITY);
  const unknown = useInstances(model('unknown'), lacquer, CAPACITY);

  useMotion('drawing', (_, rough) => {
    const all = pegs();
    for (const [kind, mesh] of Object.entries({ red, black, unknown })) {
      mesh.geometry = model(rough ? `${kind}Rough` : kind);
      showInstances(
        mesh,
        all.filter(({ colour }) => colour === kind).map(({ pose }) => askew(pose)),
        girth(),
      );
    }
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
