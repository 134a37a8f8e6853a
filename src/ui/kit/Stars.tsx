import { Star } from 'lucide-react';
import type { ReactElement } from 'react';

/** A computer's level, for those who cannot read its name. */
export function Stars({ count }: { readonly count: number }): ReactElement {
  return (
    <span className="stars" aria-hidden>
      {Array.from({ length: count }, (_, star) => star).map((star) => (
        <Star key={star} />
      ))}
    </span>
  );
}
