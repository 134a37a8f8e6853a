import { useEffect, useEffectEvent } from 'react';
import { keyName } from '../../device/keyName.ts';
import { useSettings } from '../../device/settings.ts';

/** A key as shortcuts name it: `t`, `7`, `?`, `ctrl+z` or `ctrl+shift+z`. */
function nameOf(event: KeyboardEvent): string {
  const key = keyName(event);
  return event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? 'shift+' : ''}${key}` : key;
}

function isMeantForTable(event: KeyboardEvent): boolean {
  const typing = event.target instanceof HTMLInputElement && ['text', 'number'].includes(event.target.type);
  // Dictation types characters by accident, but never Escape or an arrow.
  const allowed = event.ctrlKey || event.metaKey || keyName(event).length > 1 || useSettings.getState().shortcuts;
  return allowed && !typing && !event.altKey && !event.repeat && !document.querySelector('dialog[open]');
}

/** Listens for some keys, parted by spaces, while no dialog is open. */
export function useShortcut(keys: string | undefined, action: (key: string) => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (keys?.split(' ').includes(nameOf(event)) && isMeantForTable(event)) {
        event.preventDefault();
        act(nameOf(event));
      }
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, [keys]);
}
