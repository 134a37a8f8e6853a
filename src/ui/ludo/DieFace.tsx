import type { ReactElement, SVGProps } from 'react';
import { pipsOf } from '../../scene/ludo/pips.ts';

/** A die from straight above. One of value 0 is blank. */
export function DieFace({ value, ...more }: { readonly value: number } & SVGProps<SVGSVGElement>): ReactElement {
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: its user names it, or hides it.
    <svg className="die-face" viewBox="-2 -2 4 4" {...more}>
      {pipsOf(value).map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="0.4" />
      ))}
    </svg>
  );
}
