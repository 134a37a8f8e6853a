import { useSyncExternalStore } from 'react';

/** A row of the toolbar holds seven tools on a phone. A narrow one has room for six if one of them is wide. */
type Room = 'narrow' | 'phone' | 'roomy';

export function screenRoom(): Room {
  if (matchMedia('(min-width: 48em) and (min-height: 30em)').matches) {
    return 'roomy';
  }
  return matchMedia('(max-width: 20.99em)').matches ? 'narrow' : 'phone';
}

function onResize(tell: () => void): () => void {
  addEventListener('resize', tell);
  return () => removeEventListener('resize', tell);
}

export function useRoom(): Room {
  return useSyncExternalStore(onResize, screenRoom);
}
