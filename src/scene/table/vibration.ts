import { useSettings } from '../../device/settings.ts';

const MILLISECONDS = 14;

/** A short tick in the hand, where the device has one. Muting the table stills it too. */
export function vibrate(): void {
  // Browsers complain of a vibration before the page has been touched.
  const touched = navigator.userActivation?.hasBeenActive ?? true;
  if ('vibrate' in navigator && touched && !useSettings.getState().muted) {
    navigator.vibrate(MILLISECONDS);
  }
}
