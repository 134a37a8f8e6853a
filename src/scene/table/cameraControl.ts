export type CameraPose = 'home' | 'top' | 'side' | 'below';

/** Glides the camera to a pose; `home` is Reset view. */
export function moveCamera(_pose: CameraPose): void {}
