import type RAPIER from '@dimforge/rapier3d-compat';
import { useTable } from './tableState.ts';
import { once, useLoaded } from './useLoaded.ts';

/** The started engine, for a throw that is simulated ahead of the picture. */
export type Rapier = typeof RAPIER;
/** The engine, and the components that a live world is built from. */
export type PhysicsKit = typeof import('./rapierKit.ts');

/** A browser remembers that an import failed, so a further try asks for the address in the error under a new name. */
export function importAfresh<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let failed: string | undefined;
  let tries = 0;
  return async () => {
    tries += 1;
    try {
      return await (failed ? import(/* @vite-ignore */ `${failed}?retry=${tries}`) : load());
    } catch (error) {
      failed ??= /https?:\S+\.js/.exec(String(error))?.[0];
      throw error;
    }
  };
}

const importKit = once(importAfresh(() => import('./rapierKit.ts')));

const loadKit = once(async (): Promise<PhysicsKit> => {
  const kit = await importKit();
  await kit.engine.init();
  void kit.warmUp(kit.engine);
  return kit;
});

/** Null until the physics has come. It is larger than all the rest, so it is fetched after the first frame. */
export function usePhysicsKit(): PhysicsKit | null {
  const drawn = useTable((state) => state.surface === 'ready');
  return useLoaded('physics', loadKit, drawn);
}

export function useRapier(): Rapier | null {
  return usePhysicsKit()?.engine ?? null;
}
