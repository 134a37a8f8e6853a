/** A node's text, less that of the elements which match a selector. */
export function textWithout(node: Node, selector: string): string {
  if (node instanceof Element && node.matches(selector)) {
    return '';
  }
  return node instanceof Text ? node.data : [...node.childNodes].map((child) => textWithout(child, selector)).join('');
}

/** Hears when a node's text may have changed. Returns how to stop. */
export function watchText(node: Node, listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(node, { subtree: true, childList: true, characterData: true });
  return () => observer.disconnect();
}
