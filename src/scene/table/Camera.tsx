import { CameraControls } from '@react-three/drei';
import type { ReactElement } from 'react';
import { rig } from './cameraControl.ts';
import { useMotion } from './motion.ts';
import { SteeredControls } from './steeredControls.ts';
import { useTable } from './tableState.ts';

function attach(controls: unknown): void {
  rig.attach(controls instanceof SteeredControls ? controls : null);
}

/** The controls that move the camera. The rig tells them where to. */
export function Camera(): ReactElement {
  useMotion('drawing', () => {
    const { quarter, viewMoved } = useTable.getState();
    if (!rig.held && (rig.quarter !== quarter || rig.moved !== viewMoved)) {
      useTable.setState({ quarter: rig.quarter, viewMoved: rig.moved });
    }
    return false;
  });
  return <CameraControls ref={attach} impl={SteeredControls} />;
}
