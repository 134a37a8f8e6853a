import { freeCentre, insetsAround, scaleToFit, shapeOf } from '../../../scene/table/freeArea.ts';
import type { Theme } from '../../../scene/table/theme.ts';
import { chooseLanguage } from '../../../words/chooseLanguage.ts';
import { PREPARED_ID, type Prepared } from './prepared.ts';

/** Lays the picture where the camera will put the set, and the frame's buttons over it. */
function placePicture(picture: HTMLImageElement, pictures: Prepared['pictures'], theme: Theme): void {
  const [page, gap] = [document.querySelector('.page'), document.querySelector('.gap')];
  if (!page || !gap) {
    return;
  }
  const [screen, insets] = [page.getBoundingClientRect(), insetsAround(gap, page)];
  const { size, set, spots, [theme]: address } = pictures[shapeOf(screen, insets)];
  const scale = scaleToFit(set, screen, insets);
  const centre = freeCentre(screen, insets);
  const elements = [picture, ...page.querySelectorAll<HTMLElement>('button.spot')];
  for (const [index, { x, y, width, height }] of [{ x: 0, y: 0, ...size }, ...spots].entries()) {
    const onScreen = { x: centre.x + x * scale, y: centre.y + y * scale, width: width * scale, height: height * scale };
    for (const [name, pixels] of Object.entries(onScreen)) {
      elements[index]?.style.setProperty(`--${name}`, `${pixels.toFixed(1)}px`);
    }
  }
  picture.src = address;
}

/** The page's frame and a picture of the table, which stand in until the real ones have loaded. */
export interface FirstScreen {
  readonly picture: HTMLImageElement;
  /** The controls that have been pressed. Each counts once, as a press that is not answered is soon repeated. */
  readonly pressed: ReadonlySet<Element>;
  readonly placePicture: () => void;
}

export const CONTROLS = 'button, label';

const SETTINGS_KEY = 'foldalatti.settings';
/** The picture has the line to itself for this many milliseconds: by the time the script comes, it has arrived. */
const HEAD_START = 100;

interface Stored {
  readonly settings: Readonly<Record<string, unknown>>;
  /** Anything but settings, such as a save, may put something else on the table. */
  readonly isNewcomer: boolean;
}

function readStorage(): Stored {
  try {
    const keys = [localStorage, sessionStorage].flatMap(Object.keys);
    return {
      settings: JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? '{}').state ?? {},
      isNewcomer: keys.every((key) => key === SETTINGS_KEY || !key.startsWith('foldalatti.')),
    };
  } catch {
    return { settings: {}, isNewcomer: true };
  }
}

function themeOf(chosen: unknown): Theme {
  const onDevice = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  return chosen === 'light' || chosen === 'dark' ? chosen : onDevice;
}

function keepPresses(frame: Element | null): ReadonlySet<Element> {
  const pressed = new Set<Element>();
  frame?.addEventListener('click', ({ target }) => {
    const control = target instanceof Element && target.closest(CONTROLS);
    if (control) {
      pressed.delete(control);
      pressed.add(control);
      control.toggleAttribute('data-pressed-early', true);
    }
  });
  return pressed;
}

function showTable(root: HTMLElement, frame: string, pictures: Prepared['pictures'], theme: Theme): FirstScreen {
  const picture = Object.assign(new Image(), { alt: '', className: 'spot first-picture', fetchPriority: 'high' });
  const place = (): void => placePicture(picture, pictures, theme);
  root.innerHTML = frame;
  root.before(picture);
  place();
  // Turning the phone changes the frame, and so may the font when it comes.
  const observer = new ResizeObserver(() => (picture.isConnected ? place() : observer.disconnect()));
  observer.observe(root.querySelector('.gap') ?? root);
  return { picture, pressed: keepPresses(root.firstElementChild), placePicture: place };
}

function preload(attributes: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement('link'), { crossOrigin: '', ...attributes }));
}

/** Shows a newcomer the table, and anyone else that it is loading. Resolves when the rest should be fetched. */
export async function showFirstScreen(root: HTMLElement): Promise<FirstScreen | null> {
  const json = document.getElementById(PREPARED_ID)?.textContent;
  if (!json) {
    // The development server prepares nothing.
    return null;
  }
  const { languages, pictures, model }: Prepared = JSON.parse(json);
  const { settings, isNewcomer } = readStorage();
  const [lang, theme] = [chooseLanguage(settings.language, Object.keys(languages)), themeOf(settings.theme)];
  const { frame = '', loading = '', texts = '' } = languages[lang] ?? {};
  Object.assign(document.documentElement, { lang }).dataset.theme = theme;
  document.documentElement.toggleAttribute('data-large-text', settings.largeText === true);
  root.replaceChildren(Object.assign(document.createElement('p'), { className: 'loading', textContent: loading }));
  const firstScreen = isNewcomer && !location.hash ? showTable(root, frame, pictures, theme) : null;
  if (firstScreen) {
    await new Promise((resolve) => {
      firstScreen.picture.addEventListener('load', resolve);
      setTimeout(resolve, HEAD_START);
    });
    preload({ rel: 'preload', as: 'fetch', href: model });
  }
  preload({ rel: 'modulepreload', href: texts });
  return firstScreen;
}

/** Puts back the page's own words for a script that did not come. */
export function showUnloaded(root: HTMLElement, words: readonly Element[]): void {
  document.querySelector('.first-picture')?.remove();
  root.replaceChildren(...words);
  root.toggleAttribute('data-failed', true);
}
