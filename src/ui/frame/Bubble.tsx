import { type ReactElement, useState } from 'react';
import { createPortal } from 'react-dom';
import { anchor } from '../../scene/table/anchors.ts';

export interface BubbleProps {
  readonly text: string;
  /** The anchor in the scene that it points at; without one it stands over the toolbar. */
  readonly at?: string;
}

/** Says why a press was refused, and fades. Give it a new `key` to show it again. */
export function Bubble({ text, at }: BubbleProps): ReactElement | null {
  const [faded, setFaded] = useState(false);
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
  return at ? createPortal(bubble, document.querySelector('.page') ?? document.body) : bubble;
}
