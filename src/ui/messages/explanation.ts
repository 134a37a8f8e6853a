import { create } from 'zustand';

/** Why the control that was last pressed did nothing. The serial lets the same words show again. */
export const useExplanation = create<{ text: string | null; serial: number }>(() => ({ text: null, serial: 0 }));

export function explain(text: string | null): void {
  useExplanation.setState((before) => (text || before.text ? { text, serial: before.serial + 1 } : before));
}
