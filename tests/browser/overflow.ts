/** Buttons that stick out of the window, and words that stick out of a box or are split for lack of room. */
export function cutOff(page) {
  return page.evaluate(() => {
    const isBox = (element) => {
      const { overflowX, backgroundColor, display } = getComputedStyle(element);
      const hasEdge = overflowX !== 'visible' || backgroundColor !== 'rgba(0, 0, 0, 0)';
      return display !== 'contents' && (hasEdge || element.matches('button, label, td, th'));
    };
    const root = document.querySelector('dialog') ?? document.body;
    const found = [...root.querySelectorAll('button:not(.table *), label')]
      .filter((control) => control.checkVisibility())
      .filter(
        (control) => control.getBoundingClientRect().left < 0 || control.getBoundingClientRect().right > innerWidth,
      )
      .map((control) => control.ariaLabel ?? control.textContent);
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode;
      const holders = [];
      for (let holder = text.parentElement; holder; holder = holder.parentElement) {
        holders.push(holder);
      }
      const isUnseen = holders.some((holder) => getComputedStyle(holder).clipPath === 'inset(50%)');
      // A player's name may be of any length, and is shortened on purpose.
      const isName = getComputedStyle(holders[0]).textOverflow === 'ellipsis';
      if (isUnseen || isName || !holders[0].checkVisibility()) {
        continue;
      }
      const boxes = holders.filter(isBox).map((box) => box.getBoundingClientRect());
      const left = Math.max(0, ...boxes.map((box) => box.left)) - 1;
      const right = Math.min(innerWidth, ...boxes.map((box) => box.right)) + 1;
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const parts = [...range.getClientRects()];
        if (parts.length > 1 || parts.some((part) => part.left < left || part.right > right)) {
          found.push(`${word} (${text.data})`);
        }
      }
    }
    return found;
  });
}
