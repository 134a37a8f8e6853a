import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { useSettings } from '../../device/settings.ts';
import { chooseLanguage } from '../../words/chooseLanguage.ts';
import { manifestName } from '../../words/manifestName.ts';
import type { GroupApart, Texts } from '../../words/texts.ts';
import { reportUnloaded } from './lazyParts.ts';

const files = import.meta.glob<Omit<Texts, GroupApart>>('../../words/languages/*.ts', { import: 'default' });
const loaders = new Map(Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.ts$/g, ''), load]));
const filesApart = import.meta.glob<Partial<Texts>>(
  '../../words/languages/*/{guide,classroom,workshop,backup,review,luck}.ts',
);

/** Each file in words/languages is a language, named by its code. */
export const LANGUAGES: readonly string[] = [...new Set(['en', ...loaders.keys()])];

/** A language's name in that language, such as "Magyar". */
export function ownNameOf(language: string): string {
  const name = new Intl.DisplayNames([language], { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

function wantedLanguage(): string {
  return chooseLanguage(useSettings.getState().language, LANGUAGES);
}

const wantedApart = new Set<GroupApart>();

export async function loadTexts(language: string): Promise<void> {
  const apart = [...wantedApart].map((group) => filesApart[`../../words/languages/${language}/${group}.ts`]?.());
  const groups = await Promise.all([loaders.get(language)?.(), ...apart]);
  i18next.addResourceBundle(language, 'translation', Object.assign({}, ...groups));
}

/** From now on each language brings these groups of texts too. */
export async function loadTextsApart(...groups: GroupApart[]): Promise<void> {
  for (const group of groups) {
    wantedApart.add(group);
  }
  await loadTexts(i18next.language);
}

async function applyLanguage(): Promise<void> {
  const language = wantedLanguage();
  try {
    await loadTexts(language);
  } catch {
    // The page stays in the language that it has, which at the start is English.
    await loadTexts(i18next.language);
    reportUnloaded();
    return;
  }
  if (language === wantedLanguage()) {
    await i18next.changeLanguage(language);
    document.documentElement.lang = language;
    document.title = i18next.t('page.title');
    document.querySelector('meta[name="description"]')?.setAttribute('content', i18next.t('page.description'));
    document.querySelector('link[rel="manifest"]')?.setAttribute('href', `./${manifestName(language)}`);
  }
}

export async function startLanguage(): Promise<void> {
  await i18next.use(initReactI18next).init({
    lng: 'en',
    fallbackLng: false,
    resources: {},
    // React escapes on output; escaping here too would show a name's & as &amp;.
    interpolation: { escapeValue: false },
  });
  useSettings.subscribe((now, before) => now.language !== before.language && void applyLanguage());
  window.addEventListener('languagechange', applyLanguage);
  await applyLanguage();
}
