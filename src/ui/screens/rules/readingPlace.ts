// Keeps the text's scrolling and the figure on the table in step.
import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { slugOf } from '../../state/navigation.ts';
import type { Passage } from '../../state/rulesText.ts';
import { passagesOf, type Reading } from './reading.ts';

/** How long the scrolling has to rest before the table follows, in milliseconds: a fling passes many figures. */
const SCROLL_REST = 120;
/** A passage is being read once its title has risen to this share of the panel's height, or to this many pixels. */
const READING_LINE = { share: 0.3, most: 220 } as const;

function sectionOf(body: Element, { id }: Passage): HTMLElement | null {
  return body.querySelector(`[data-section="${slugOf(id)}"]`);
}

function topOf(body: Element, passage: Passage): number {
  return sectionOf(body, passage)?.offsetTop ?? 0;
}

function isInView(element: Element | null | undefined, body: Element): boolean {
  const [box, frame] = [element?.getBoundingClientRect(), body.getBoundingClientRect()];
  return box !== undefined && box.bottom > frame.top && box.top < frame.bottom;
}

/** Gives the way to stop following. */
function followScrolling(reading: Reading, body: HTMLElement, text: HTMLElement): () => void {
  const { game, passage: opened } = reading.store.getState();
  const passages = passagesOf(reading.textOf(game));
  const passageAt = (below: number): Passage =>
    passages.findLast((passage) => topOf(body, passage) <= body.scrollTop + below) ?? passages[0] ?? opened;
  let atLine = opened;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function keepPlace(): void {
    const { passage, beyond } = reading.scrolled ?? { passage: opened, beyond: 0 };
    // The first passage is opened with the words that lead up to it.
    body.scrollTop = passage === passages[0] && !reading.scrolled ? 0 : topOf(body, passage) + beyond;
  }

  function follow(): void {
    const { passage } = reading.store.getState();
    const section = sectionOf(body, passage);
    const now = passageAt(Math.min(body.clientHeight * READING_LINE.share, READING_LINE.most));
    // A passage that was pressed further down keeps the table as it rises, and so does one that has the keyboard.
    const isRising = now === atLine && passages.indexOf(passage) > passages.indexOf(now) && isInView(section, body);
    const isKept = isRising || isInView(section?.querySelector(':focus-visible'), body);
    atLine = now;
    if (!isKept) {
      reading.read(now);
    }
  }

  let knownHeight = 0;
  function scrolled(): void {
    // The text has been set anew, and is about to be put back in its place.
    if (text.offsetHeight !== knownHeight) {
      return;
    }
    const passage = passageAt(1);
    reading.scrolled = { passage, beyond: body.scrollTop - topOf(body, passage) };
    clearTimeout(timer);
    timer = setTimeout(follow, SCROLL_REST);
  }

  // A font, another language or a turned phone sets the text anew.
  const observer = new ResizeObserver(() => {
    knownHeight = text.offsetHeight;
    keepPlace();
  });
  observer.observe(text);
  keepPlace();
  body.addEventListener('scroll', scrolled);
  // A press outranks the scrolling that led up to it.
  const unsubscribe = reading.store.subscribe(() => clearTimeout(timer));
  return () => {
    clearTimeout(timer);
    unsubscribe();
    observer.disconnect();
    body.removeEventListener('scroll', scrolled);
  };
}

/** For the element that holds the text, inside the one that scrolls. */
export function useReadingPlace(reading: Reading): RefObject<HTMLDivElement | null> {
  const text = useRef<HTMLDivElement>(null);
  const jumps = useStore(reading.store, (state) => state.jumps);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each jump scrolls, to the same passage too.
  useLayoutEffect(() => {
    const body = text.current?.parentElement;
    return body && text.current ? followScrolling(reading, body, text.current) : undefined;
  }, [reading, jumps]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: this waits until Contents has handed the focus back.
  useEffect(() => {
    const passage = text.current && sectionOf(text.current, reading.store.getState().passage);
    const button = reading.focusedButton === null ? null : passage?.querySelectorAll('button')[reading.focusedButton];
    (button ?? passage)?.focus({ preventScroll: true });
  }, [reading, jumps]);

  useLayoutEffect(() => {
    const element = text.current;
    return () => {
      const passage = element && sectionOf(element, reading.store.getState().passage);
      const index = [...(passage?.querySelectorAll('button') ?? [])].findIndex((one) => one.matches(':focus'));
      reading.focusedButton = index < 0 ? null : index;
    };
  }, [reading]);
  return text;
}
