import { useThree } from '@react-three/fiber';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import type { Mesh } from 'three';
import { prefersReducedMotion } from '../../device/reducedMotion.ts';
import { useSettings } from '../../device/settings.ts';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import { tablePresence } from '../table/Cloth.tsx';
import { useDecals } from '../table/instances.ts';
import { useLot } from '../table/lot.ts';
import { setOpacity, useLacquer } from '../table/materials.ts';
import type { Model } from '../table/model.ts';
import { useMotion } from '../table/motion.ts';
import { knock } from '../table/sounds.ts';
import type { BlockPerformer } from './performer.ts';
import { tokenShadow } from './shadows.ts';
import { TokenBody } from './tokenBody.ts';

interface TokenProps {
  readonly model: Model;
  readonly performer: BlockPerformer;
  /** Whose push is next, if anyone's. */
  readonly colour: Colour | null;
}

const LANDING_PITCH = 760;

/** The counter that marks whose turn it is, and stays with the winner. */
export function Token({ model, performer, colour }: TokenProps): ReactElement {
  const camera = useThree((state) => state.camera);
  const mesh = useRef<Mesh>(null);
  const paint = useLacquer();
  const shadow = useDecals(1);
  const [body] = useState(() => new TokenBody());
  const placed = useRef(false);

  useLot(
    useMemo(
      () => ({
        drawLot() {
          placed.current = true;
          body.toss(performer.view.standing?.toMove === 'black' ? 'black' : 'red');
        },
      }),
      [body, performer],
    ),
  );

  useMotion('pieces', (seconds) => {
    const { standing } = performer.view;
    const holder = standing?.ending?.result ?? standing?.toMove;
    body.passTo(holder === 'red' || holder === 'black' ? holder : (colour ?? 'red'));
    const atOnce = prefersReducedMotion() || !placed.current;
    placed.current = true;
    const wasTossed = body.tossed;
    const flying = body.advance(atOnce ? Number.POSITIVE_INFINITY : seconds * useSettings.getState().speed);
    if (wasTossed && !flying) {
      knock(0.7, LANDING_PITCH);
    }
    return flying || wasTossed;
  });

  useMotion('drawing', () => {
    const { position, rotation } = body.pose(performer.loose.layout);
    const presence = tablePresence(camera.position.y);
    mesh.current?.position.copy(position);
    mesh.current?.quaternion.copy(rotation);
    setOpacity(paint, presence);
    shadow.show([tokenShadow(position)], presence);
    return false;
  });

  return (
    <>
      <mesh ref={mesh} geometry={model('token')} material={paint} castShadow />
      <primitive object={shadow} renderOrder={-2} />
    </>
  );
}
