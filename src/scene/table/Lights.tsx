import { useThree } from '@react-three/fiber';
import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { TO_LIGHT } from './light.ts';
import { requestFrame, useMotion } from './motion.ts';
import { useTable } from './tableState.ts';

/** Lights for the fine tier. The cheap tier's materials light themselves. */
export function Lights(): ReactElement | null {
  const fine = useTable((state) => state.tier === 'fine');
  const canvas = useThree((state) => state.gl.domElement);
  const [studio, setStudio] = useState<{ readonly FineLight: ComponentType } | 'missing' | null>(null);
  const [restorations, setRestorations] = useState(0);

  useEffect(() => {
    if (fine) {
      import('./FineLight.tsx').then(setStudio, () => setStudio('missing'));
    }
  }, [fine]);

  // three uploads meshes and textures again by itself, but the environment has to be drawn anew.
  useEffect(() => {
    const restore = (): void => {
      setRestorations((count) => count + 1);
      requestFrame();
    };
    canvas.addEventListener('webglcontextrestored', restore);
    return () => canvas.removeEventListener('webglcontextrestored', restore);
  }, [canvas]);

  // The table stays busy until the studio is there.
  useMotion('drawing', () => fine && studio === null);

  if (!fine) {
    return null;
  }
  if (studio === null || studio === 'missing') {
    return (
      <>
        <hemisphereLight args={['#ffffff', '#ddd6c0', 1.8]} />
        <directionalLight position={TO_LIGHT} intensity={1.7} />
      </>
    );
  }
  return <studio.FineLight key={restorations} />;
}
