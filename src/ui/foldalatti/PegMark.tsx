import type { ReactElement } from 'react';
import type { SeenPeg } from '../../rules/foldalatti/view.ts';

/** A peg's end, with the mark that is turned into it. */
export function PegMark({ peg }: { readonly peg: SeenPeg | 'any' }): ReactElement {
  return <span className="peg" data-peg={peg} aria-hidden />;
}
