import { type ReactElement, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';
import { anchor } from '../../scene/table/anchors.ts';

/** Why the control that was last pressed did nothing. The serial lets the same words show again. */
export const useExplanation = create<{ text: string | null; serial: number }>(() => ({ text: null, serial: 0 }));

export function explain(text: string | null): void {
  useExplanation.setState((before) => (text || before.text ? { text, serial: before.serial + 1 } : before));
}

/** The bubble that came up last. */
export const useBubble = create<{ text: string }>(() => ({ text: '' }));

export interface BubbleProps {
  readonly text: string;
  /** The anchor in the scene that it points at; without one it stands over the status line. */
  readonly at?: string;
}

/** Says why a press was refused, and fades. Give it a new `key` to show it again. */
export function Bubble({ text, at }: BubbleProps): ReactElement | null {
  const [faded, setFaded] = useState(false);
  useEffect(() => useBubble.setState({ text }), [text]);
  if (faded) {
    return null;
  }
  const bubble = (
    <p
      role="alert"
      className={at ? 'bubble anchored' : 'bubble'}
      ref={at ? anchor(at) : undefined}
      onAnimationEnd={() => setFaded(true)}
    >
      {text}
    </p>
  );
  // Inside the table it would lie under the header, and go unannounced while the table is busy.
  return createPortal(bubble, document.querySelector(at ? '.page' : '.words .line') ?? document.body);
}
