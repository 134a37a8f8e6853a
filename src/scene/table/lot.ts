import { useLayoutEffect } from 'react';
import { prefersReducedMotion } from '../../device/reducedMotion.ts';
import { requestFrame } from './motion.ts';
import { useTable } from './tableState.ts';

/** Says that who starts the next game on the table was drawn by lot, so that its scene shows the drawing. */
export function announceLot(): void {
  useTable.setState({ lotDue: true });
}

/** Has pieces that have just come onto the table draw the lot, if one was announced. */
export function useLot(pieces: { drawLot(): void }): void {
  useLayoutEffect(() => {
    if (useTable.getState().lotDue && !prefersReducedMotion()) {
      pieces.drawLot();
      requestFrame();
    }
    useTable.setState({ lotDue: false });
  }, [pieces]);
}
