// What lies at each address. docs/records.md lists them, and none may ever change.
import type { ScreenMaker } from '../state/activeGame.ts';
import { gameModules } from '../state/gameModule.ts';

/** The screen at an address, once it has loaded. Null, at once, for an address that names no kind of screen. */
export function screenAt(address: string): Promise<ScreenMaker | null> | null {
  if (/^(rules$|rules\/|show\/)/.test(address)) {
    return import('../screens/rules/opening.ts').then(({ rulesAt }) => rulesAt(address));
  }
  if (address.startsWith('lesson/')) {
    return import('../screens/learn/lessonScreen.tsx').then(({ lessonAt }) => lessonAt(address));
  }
  if (address.startsWith('analysis/')) {
    // Another tab's study is not here, so the table opens as it does from Learn.
    return import('../screens/analysis/opening.ts').then(
      ({ analysisWithId }) => analysisWithId(address.replace('analysis/', '')) ?? screenAt('analysis'),
    );
  }
  return (
    gameModules()
      .map((module) => module.screenAt?.(address))
      .find(Boolean) ?? null
  );
}
