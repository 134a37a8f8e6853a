import type { TFunction } from 'i18next';
import { useEffect, useEffectEvent } from 'react';
import { keyName } from '../../device/keyName.ts';
import { useSettings } from '../../device/settings.ts';

/** A key as actions name it: `t`, `7`, `?`, `escape`, `shift+arrowup`, `ctrl+z` or `ctrl+shift+z`. */
function nameOf(event: KeyboardEvent): string {
  const key = keyName(event);
  const ctrl = event.ctrlKey || event.metaKey;
  // Alone, Shift is part of typing a character.
  const shift = event.shiftKey && (ctrl || key.length > 1);
  return `${ctrl ? 'ctrl+' : ''}${shift ? 'shift+' : ''}${key}`;
}

function isMeantForTable(event: KeyboardEvent): boolean {
  const field = event.target instanceof HTMLInputElement ? event.target.type : '';
  const typing = ['text', 'number'].includes(field) || (field === 'range' && ARROW_KEYS.includes(nameOf(event)));
  // Dictation types characters by accident, but never Escape or an arrow.
  const allowed = nameOf(event).length > 1 || useSettings.getState().shortcuts;
  return allowed && !typing && !event.altKey && !document.querySelector('dialog[open]');
}

/** Says whether it took the key. */
type KeyTaker = (key: string, isHeld: boolean) => boolean;

/** The latest first, so that Escape puts a pawn back before it leaves the lesson. */
let takers: readonly KeyTaker[] = [];

function offerKey(event: KeyboardEvent): void {
  if (isMeantForTable(event) && takers.some((take) => take(nameOf(event), event.repeat))) {
    event.preventDefault();
  }
}

/** Is offered each key that is pressed while no dialog is open. */
export function useKeyTaker(taker: KeyTaker): void {
  const latest = useEffectEvent(taker);
  useEffect(() => {
    const take: KeyTaker = (key, isHeld) => latest(key, isHeld);
    takers = [take, ...takers];
    window.addEventListener('keydown', offerKey);
    return () => {
      takers = takers.filter((other) => other !== take);
    };
  }, []);
}

export const ARROW_KEYS = ['arrowleft', 'arrowup', 'arrowright', 'arrowdown'];

const SIGNS: Readonly<Record<string, string>> = {
  arrowleft: '←',
  arrowup: '↑',
  arrowright: '→',
  arrowdown: '↓',
  '-': '−',
};
const WORDED = ['ctrl', 'shift', 'enter', 'escape'] as const;

/** Keys as this language's keyboards label them. The four arrows, or a run of digits, are one entry. */
export function keyCaps(t: TFunction, keys: readonly string[]): string[] {
  const capOf = (part: string): string => {
    const worded = WORDED.find((name) => name === part);
    return worded ? t(`page.keys.cap.${worded}`) : (SIGNS[part] ?? part.toUpperCase());
  };
  const chords = keys.map((key) => key.split(/\b\+/).map(capOf));
  if (keys.every((key) => key.includes('arrow'))) {
    return [[...new Set(chords.flat())].join(' ')];
  }
  const caps = chords.map((chord) => chord.join(' '));
  return keys.length > 2 && keys.every((key) => /^\d$/.test(key)) ? [`${caps[0]} … ${caps.at(-1)}`] : caps;
}
