import type { ReactElement } from 'react';
import { type Colour, opponentOf } from '../../rules/foldalatti/bores.ts';
import { HOLES } from '../../rules/foldalatti/holes.ts';
import type { Count, Tally } from './tally.ts';
import './pips.css';

/** A pip for each peg that counts, and an empty one for each that still could. */
function PipRow({ have, need = HOLES.length, colour }: Count & { readonly colour: Colour }): ReactElement {
  const numbers = Array.from({ length: Math.max(have, need) }, (_, number) => number);
  return (
    <span className="pips">
      {numbers.map((number) => (
        <i key={number} data-pip={number < have ? colour : undefined} />
      ))}
    </span>
  );
}

/** A score that needs no words. The faces' pips stand on a little block, or hang under it. */
export function TallyPips({ tally, colour }: { readonly tally: Tally; readonly colour: Colour }): ReactElement {
  switch (tally.of) {
    case 'captives':
      return <PipRow have={tally.have} need={tally.need} colour={opponentOf(colour)} />;
    case 'losses':
      return <PipRow have={tally.pegs - tally.lost} need={tally.pegs} colour={colour} />;
    case 'faces':
      return (
        <span className="faces">
          {tally.top && <PipRow {...tally.top} colour={colour} />}
          <span className="faces-block" />
          {tally.under === 'hidden' ? <b>?</b> : <PipRow {...tally.under} colour={colour} />}
        </span>
      );
  }
}
