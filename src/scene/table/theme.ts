import { useSyncExternalStore } from 'react';
import { useSettings } from '../../device/settings.ts';

const DARK = '(prefers-color-scheme: dark)';

function watchDevice(onChange: () => void): () => void {
  const query = matchMedia(DARK);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** The theme that was chosen in the settings, or else the device's. */
export function useTheme(): 'light' | 'dark' {
  const chosen = useSettings((settings) => settings.theme);
  const onDevice = useSyncExternalStore(watchDevice, () => (matchMedia(DARK).matches ? 'dark' : 'light'));
  return chosen === 'auto' ? onDevice : chosen;
}
