import * as THREE from 'three';
import { CameraRig } from '../../../src/scene/table/cameraRig.ts';
import { SteeredControls } from '../../../src/scene/table/steeredControls.ts';

// The controls keep their element's rectangle, though these never get an element.
globalThis.DOMRect ??= class {};
SteeredControls.install({ THREE });

/** A rig on real controls, as the page joins them. `advance` is one frame. */
export function makeRig(camera = new THREE.PerspectiveCamera()) {
  const [rig, controls] = [new CameraRig(), new SteeredControls(camera)];
  rig.attach(controls);
  const advance = (size, insets, seconds) => {
    controls.update(seconds);
    return rig.advance(camera, size, insets, seconds);
  };
  return { rig, camera, advance };
}

/** The most that the page's frame takes of a screen with ordinary text. On a phone on its side it stands at the left. */
export function insetsOf({ width, height }) {
  const top = width < 1100 ? 104 : 60;
  return { right: 0, ...(height < 480 ? { top: 0, bottom: 0, left: 304 } : { top, bottom: 124, left: 0 }) };
}
