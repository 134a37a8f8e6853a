// A browser that translates a page swaps its text nodes for <font> elements. React goes on with the nodes that it
// made: its new words never show, and it throws when it removes one. So a translated element gets its own children
// back just before React changes it, and the browser then translates it afresh.
/** The methods by which React changes an element's children. */
const CHANGES = ['appendChild', 'insertBefore', 'removeChild'] as const;

/** An element's children before these changes. */
function childrenBefore(parent: Node, records: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of records
    .filter(({ target }) => target === parent)
    .reverse()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

/** Lets React and the browser's translation share the page. */
export function allowTranslation(root: Element): void {
  /** For each translated element and each of its own children: how to put that element back. */
  const restorers = new WeakMap<Node, () => void>();

  function watch(parent: Element, records: readonly MutationRecord[]): void {
    const children = childrenBefore(parent, records);
    const texts = children.filter((child) => child instanceof Text);
    // Neighbouring texts are joined before they are translated.
    const joined = texts.map((text) => ({
      text,
      after: text.data,
      before: records.find(({ target }) => target === text)?.oldValue ?? text.data,
    }));
    const forget = (): void => {
      for (const name of [...CHANGES, 'textContent']) {
        Reflect.deleteProperty(parent, name);
      }
      for (const node of [parent, ...texts]) {
        restorers.delete(node);
      }
    };
    const restore = (): void => {
      forget();
      for (const { text, before } of joined.filter(({ text, after }) => text.data === after)) {
        text.data = before;
      }
      // Elements that are in place stay, and keep the focus.
      for (const stranger of [...parent.childNodes].filter((child) => !children.includes(child))) {
        stranger.remove();
      }
      for (const [index, child] of children.entries()) {
        if (parent.childNodes[index] !== child) {
          parent.insertBefore(child, parent.childNodes[index] ?? null);
        }
      }
    };
    for (const name of CHANGES) {
      const value = (...nodes: Node[]): unknown => {
        restore();
        return Reflect.apply(parent[name], parent, nodes);
      };
      Object.defineProperty(parent, name, { value, configurable: true });
    }
    Object.defineProperty(parent, 'textContent', {
      configurable: true,
      get: () => Reflect.get(Node.prototype, 'textContent', parent),
      set(text: string): void {
        forget();
        parent.textContent = text;
      },
    });
    restorers.set(parent, restore);
    for (const text of texts) {
      restorers.set(text, restore);
      observer.observe(text, { characterData: true, characterDataOldValue: true });
    }
  }

  const observer = new MutationObserver((records) => {
    for (const { type, target } of records) {
      if (type === 'characterData') {
        restorers.get(target)?.();
      }
    }
    for (const { target, addedNodes } of records) {
      const isTranslated = [...addedNodes].some((node) => node.nodeName === 'FONT' && node.parentNode === target);
      if (isTranslated && target instanceof Element && target.nodeName !== 'FONT' && !restorers.has(target)) {
        watch(target, records);
      }
    }
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true, characterDataOldValue: true });
}
