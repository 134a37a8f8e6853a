/** A node's text, less that of the elements which match a selector. */
export function textWithout(node: Node, selector: string): string {
  if (node instanceof Element && node.matches(selector)) {
    return '';
  }
  return node instanceof Text ? node.data : [...node.childNodes].map((child) => textWithout(child, selector)).join('');
}
