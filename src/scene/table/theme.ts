import { useSyncExternalStore } from 'react';
import { useSettings } from '../../device/settings.ts';

export type Theme = 'light' | 'dark';

const DARK = '(prefers-color-scheme: dark)';

function watchDevice(onChange: () => void): () => void {
  const query = matchMedia(DARK);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** The theme that was chosen in the settings, or else the device's. */
export function useTheme(): Theme {
  const chosen = useSettings((settings) => settings.theme);
  const onDevice = useSyncExternalStore<Theme>(
    watchDevice,
    () => (matchMedia(DARK).matches ? 'dark' : 'light'),
    () => 'light',
  );
  return chosen === 'auto' ? onDevice : chosen;
}
