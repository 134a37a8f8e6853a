import { ChevronDown } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';

export interface FoldProps {
  readonly title: string;
  /** What is chosen inside, readable while it is shut. */
  readonly note?: string;
  readonly startsOpen?: boolean;
  readonly children: ReactNode;
}

/** Choices that lie one step further. */
export function Fold({ title, note, startsOpen, children }: FoldProps): ReactElement {
  const [open] = useState(startsOpen);
  return (
    <details className="fold" open={open}>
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
