// This runs long before the rest has come, so it must import next to nothing.
import { showFirstScreen, showUnloaded } from './ui/app/firstScreen/show.ts';

async function main(root: HTMLElement): Promise<void> {
  const firstScreen = await showFirstScreen(root);
  const { start } = await import('./ui/app/start.tsx');
  await start(root, firstScreen);
}

const root = document.getElementById('root') ?? document.body;
const unloaded = [...root.children];
main(root).catch((error: unknown) => {
  showUnloaded(root, unloaded);
  throw error;
});
