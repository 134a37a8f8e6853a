import { act, create } from '@react-three/test-renderer';
import { createElement } from 'react';
import { onTestFinished, vi } from 'vitest';
import { LiveWorld } from '../../../src/scene/foldalatti/world/LiveWorld.tsx';
import * as kit from '../../../src/scene/table/rapierKit.ts';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

/** Mounts the page's own world, for as long as the test runs. */
export async function mountWorld(props) {
  await kit.engine.init();
  const onChange = vi.fn();
  const renderer = await create(createElement(LiveWorld, { ...props, kit, onChange }));
  onTestFinished(() => renderer.unmount());
  await act(() => kit.engine.init());
  await vi.waitUntil(() => onChange.mock.lastCall?.[0], { timeout: 8_000, interval: 5 });
  return onChange.mock.lastCall[0];
}
