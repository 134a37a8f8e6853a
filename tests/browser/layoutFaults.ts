import type { Page } from '@playwright/test';

export interface LayoutFaults {
  /** Words that stick out of a box or the window, are split for lack of room, or are shortened too much. */
  readonly cut: string[];
  /** Cells of the page, or the cards and buttons in them, that lie over one another. */
  readonly overlapping: string[];
  /** Holes and pawns that lie outside the gap, or under something. */
  readonly covered: string[];
  /** Main buttons that are not wholly in view without scrolling. */
  readonly outOfView: string[];
}

/** Runs in the page, and so holds all that it needs. With a dialog open, it looks at that alone. */
function findFaults(): LayoutFaults {
  type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

  const CELLS = '.header, .notices, .gap, .words, .panel, .toolbar';
  const PARTS = 'button, label, select, h1, h2, .goal, .seat, .grid, .badge, .ludo-dice, .notice, .status, .panel-body';
  const ON_THE_SET = '.hole, .ludo-pawn, .ludo-stuck, [data-target="pawn"]';
  const MAIN_BUTTONS = ':is(.header, .toolbar, .panel-actions, .dialog-head, .dialog-foot) button, .primary';
  /** These may be scrolled out of sight. Of the status line, only the earlier moves and a review's details may. */
  const SCROLLS = '.dialog-body *, .games *, .panel-body *, [data-earlier], .prompt-more';
  /** A player's name may be of any length, and is shortened on purpose, but not to less than this, in em. */
  const SHORTEST_NAME = 2.5;
  /** What a list's arrow takes of its width. */
  const ARROW = 20;

  const dialog = document.querySelector('dialog[open]');
  const root = dialog ?? document.body;
  const screen: Box = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();
  const nameOf = (element: Element): string =>
    `${element.className} “${(element.ariaLabel ?? element.textContent ?? '').trim().slice(0, 30)}”`;

  /** The element and those around it. A dialog is drawn apart from the page that holds it. */
  const holdersOf = (element: Element | null): Element[] =>
    element ? [element, ...(element === root ? [] : holdersOf(element.parentElement))] : [];
  const isSeen = (element: Element): boolean =>
    element.checkVisibility({ visibilityProperty: true }) &&
    holdersOf(element).every((holder) => getComputedStyle(holder).clipPath !== 'inset(50%)');
  const seen = (selector: string): Element[] => [...root.querySelectorAll(selector)].filter(isSeen);
  const clips = (element: Element): boolean => getComputedStyle(element).overflowY !== 'visible';
  const scrolls = (element: Element): boolean => getComputedStyle(element).overflowY === 'auto';
  /** Under the table, the list of moves is one row that scrolls, and so does a class's table. Nothing else may. */
  const scrollsAcross = (element: Element): boolean =>
    element.matches('.move-list, .results') && getComputedStyle(element).overflowX === 'auto';
  const hasEdge = (element: Element): boolean => {
    const { backgroundColor, display } = getComputedStyle(element);
    const isDrawn = backgroundColor !== 'rgba(0, 0, 0, 0)' || element.matches('button, label, td, th');
    return display !== 'contents' && (isDrawn || clips(element));
  };

  const fitsAcross = (inner: Box, outer: Box): boolean =>
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const fitsDown = (inner: Box, outer: Box): boolean => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const fits = (inner: Box, outer: Box): boolean => fitsAcross(inner, outer) && fitsDown(inner, outer);
  const shrunk = ({ left, top, right, bottom, width, height }: DOMRect, across: number, down: number): Box => ({
    left: left + width * across,
    right: right - width * across,
    top: top + height * down,
    bottom: bottom - height * down,
  });
  const liesOnTop = (box: Box, within: Element): boolean =>
    within.contains(document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2));

  function cutWordsOf(text: Text, parent: Element): string[] {
    const holders = holdersOf(parent);
    const shortener = holders.find((holder) => getComputedStyle(holder).textOverflow === 'ellipsis');
    if (shortener && shortener.scrollWidth > shortener.clientWidth) {
      const room = shortener.clientWidth / Number.parseFloat(getComputedStyle(shortener).fontSize);
      return room < SHORTEST_NAME ? [`${text.data} (shortened)`] : [];
    }
    // A label that is hung outside a box is bound only by those that clip it.
    const hung = holders.findIndex((holder) => getComputedStyle(holder).position === 'absolute');
    const edges = holders.filter((holder, index) => (hung >= 0 && index > hung ? clips(holder) : hasEdge(holder)));
    const scroller = parent.matches(SCROLLS) ? edges.findIndex(scrolls) : -1;
    const boxes = [...edges.map(boxOf), screen];
    const row = edges.findIndex(scrollsAcross);
    const across = row < 0 ? boxes : boxes.slice(0, row);
    const down = scroller < 0 ? boxes : boxes.slice(0, scroller);
    return [...text.data.matchAll(/[\p{L}\d]+/gu)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      // A font's line is taller than its letters.
      const [letters, ...rest] = [...range.getClientRects()].map((part) => shrunk(part, 0, 0.2));
      const isWhole =
        !letters ||
        (rest.length === 0 &&
          across.every((box) => fitsAcross(letters, box)) &&
          down.every((box) => fitsDown(letters, box)));
      return isWhole ? [] : [`${word} (${text.data})`];
    });
  }

  /** A list's words have no box to ask for, so they are measured. */
  function cutChoicesOf(list: Element): string[] {
    const { font, paddingLeft, paddingRight } = getComputedStyle(list);
    const room = list.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - ARROW;
    const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font });
    return [...list.querySelectorAll('option')]
      .map(({ text }) => text)
      .filter((text) => ruler.measureText(text).width > room);
  }

  function cut(): string[] {
    const found = seen('button:not(.table *), label')
      .filter((control) => !holdersOf(control).some(scrollsAcross) && !fitsAcross(boxOf(control), screen))
      .map(nameOf);
    found.push(...seen('select').flatMap(cutChoicesOf));
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text instanceof Text; text = walker.nextNode()) {
      if (text.parentElement && isSeen(text.parentElement)) {
        found.push(...cutWordsOf(text, text.parentElement));
      }
    }
    return found;
  }

  /** The part of an element that is not scrolled out of sight. */
  function shownBoxOf(element: Element): Box {
    const boxes = [element, ...holdersOf(element).filter(clips)].map(boxOf);
    return {
      left: Math.max(...boxes.map(({ left }) => left)),
      top: Math.max(...boxes.map(({ top }) => top)),
      right: Math.min(...boxes.map(({ right }) => right)),
      bottom: Math.min(...boxes.map(({ bottom }) => bottom)),
    };
  }

  function overlapsAmong(elements: Element[]): string[] {
    const parts = elements.map((element) => ({ element, box: shownBoxOf(element) }));
    return parts.flatMap((one, index) =>
      parts
        .slice(index + 1)
        .filter((other) => !one.element.contains(other.element))
        .filter(({ box }) => Math.min(box.right, one.box.right) - Math.max(box.left, one.box.left) > 1)
        .filter(({ box }) => Math.min(box.bottom, one.box.bottom) - Math.max(box.top, one.box.top) > 1)
        .map((other) => `${nameOf(one.element)} and ${nameOf(other.element)}`),
    );
  }

  function overlapping(): string[] {
    const parts = seen(`${CELLS}, ${PARTS}`).filter((part) => !part.closest('.table'));
    // A dialog's foot stays in view while the rest scrolls under it.
    const inFoot = (part: Element): boolean => part.closest('.dialog-foot') !== null;
    return [parts.filter(inFoot), parts.filter((part) => !inFoot(part))].flatMap(overlapsAmong);
  }

  function covered(): string[] {
    const [gap, table] = [root.querySelector('.gap'), root.querySelector('.table')];
    if (!gap || !table) {
      return [];
    }
    // A button is somewhat larger than the hole or the pawn under it.
    return seen(ON_THE_SET)
      .filter((spot) => !fits(shrunk(boxOf(spot), 0.2, 0.2), boxOf(gap)) || !liesOnTop(boxOf(spot), table))
      .map(nameOf);
  }

  function outOfView(): string[] {
    const isInView = (button: Element): boolean =>
      fits(boxOf(button), screen) && fits(boxOf(button), shownBoxOf(button)) && liesOnTop(boxOf(button), button);
    // Where each row of a list has a main button, the first stands for all.
    const [, ...laterRows] = seen('li .primary');
    return seen(MAIN_BUTTONS)
      .filter((button) => !laterRows.includes(button) && !isInView(button))
      .map(nameOf);
  }

  return { cut: cut(), overlapping: overlapping(), covered: covered(), outOfView: outOfView() };
}

export function layoutFaults(page: Page): Promise<LayoutFaults> {
  return page.evaluate(findFaults);
}
