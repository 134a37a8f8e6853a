import { ChevronDown } from 'lucide-react';
import { type ReactElement, type ReactNode, type Ref, useState } from 'react';

export interface FoldProps {
  readonly title: string;
  /** What is chosen inside, readable while it is shut. */
  readonly note?: string;
  readonly startsOpen?: boolean;
  readonly ref?: Ref<HTMLDetailsElement>;
  readonly children: ReactNode;
}

/** Choices that lie one step further. */
export function Fold({ title, note, startsOpen, ref, children }: FoldProps): ReactElement {
  const [open] = useState(startsOpen);
  return (
    <details ref={ref} className="fold" open={open}>
      <summary>
        <span>
          {title} {note && <small>{note}</small>}
        </span>
        <ChevronDown aria-hidden />
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}

/** Opens a fold that may lie out of sight, and takes the eye and the keyboard there. */
export function goToFold(fold: HTMLDetailsElement | null): void {
  if (fold) {
    fold.open = true;
    fold.querySelector('summary')?.focus({ preventScroll: true });
    fold.scrollIntoView({ block: 'start' });
  }
}
