// Prints the real page's first frame in each language. frames.ts builds this for Node, and runs it.
import i18next from 'i18next';
import { renderToStaticMarkup } from 'react-dom/server';
import { initReactI18next } from 'react-i18next';
import { createFreePlayScreen } from '../../src/ui/foldalatti/freePlay/freePlayScreen.tsx';
import { blockModule } from '../../src/ui/foldalatti/module.tsx';
import { ludoModule } from '../../src/ui/ludo/module.tsx';
import { Frame } from '../../src/ui/screens/frame/Frame.tsx';
import { registerGames } from '../../src/ui/state/gameModule.ts';
import { LANGUAGES, loadTexts } from '../../src/ui/state/language.ts';

// All that the frame asks of a browser while it renders: a window's size, and whether there is WebGL.
const context = { getParameter: (): string => '' };
Object.assign(globalThis, {
  innerWidth: 1280,
  innerHeight: 720,
  document: { createElement: () => ({ getContext: () => context }) },
});

registerGames(blockModule, ludoModule);
await i18next.use(initReactI18next).init({ resources: {}, interpolation: { escapeValue: false } });
const frames: Record<string, { frame: string; loading: string }> = {};
for (const language of LANGUAGES) {
  await loadTexts(language);
  await i18next.changeLanguage(language);
  const frame = renderToStaticMarkup(<Frame screen={createFreePlayScreen()} />);
  frames[language] = { frame, loading: i18next.t('page.loading') };
}
console.log(JSON.stringify(frames));
