import { useSettings } from '../../device/settings.ts';
import { moveCamera } from '../../scene/table/cameraControl.ts';
import { useShortcut } from '../controls/useShortcut.ts';
import { openDialog } from '../navigation/navigation.ts';

export function toggleSound(): void {
  useSettings.setState(({ muted }) => ({ muted: !muted }));
}

/** The keys that work whatever is on the table. */
export function usePageShortcuts(): void {
  useShortcut('?', () => openDialog('shortcuts'));
  useShortcut('p', () => openDialog('position'));
  useShortcut('m', toggleSound);
  useShortcut('0', () => moveCamera('home'));
}
