import type RAPIER from '@dimforge/rapier3d-compat';
import rapierUrl from '@dimforge/rapier3d-compat?url';
import { useTable } from './tableState.ts';
import { once, useLoaded } from './useLoaded.ts';

/** The started engine. World code takes it as an argument, so that tests can step it without a browser. */
export type Rapier = typeof RAPIER;

let tries = 0;

const loadRapier = once(async (): Promise<Rapier> => {
  // A browser remembers that an import failed, so a second try needs an address of its own.
  const address = tries === 0 ? rapierUrl : `${rapierUrl}?retry=${tries}`;
  tries += 1;
  const { default: rapier }: { default: Rapier } = await import(/* @vite-ignore */ address);
  await rapier.init();
  return rapier;
});

/** Null until the engine has come. It is larger than all the rest, so it is fetched after the first frame. */
export function useRapier(): Rapier | null {
  const drawn = useTable((state) => state.surface === 'ready');
  return useLoaded('physics', loadRapier, drawn);
}
