import { type ReactElement, useState } from 'react';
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
  return (
    <p
      role="alert"
      className={at ? 'bubble anchored' : 'bubble'}
      ref={at ? anchor(at) : undefined}
      onAnimationEnd={() => setFaded(true)}
    >
      {text}
    </p>
  );
}
