import { entryAt } from './support.ts';

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const FUNCTION_GROUPS = ['', 'color.', 'gradient.', 'image.', 'basic-shape.', 'easing-function.'];

function featuresOfDeclaration(declaration) {
  const [, property, value] = /^\s*([\w-]+)\s*:(.*)$/s.exec(declaration) ?? ['', '', ''];
  return [
    `css.properties.${property}`,
    ...namesIn(value, /(?<![\w-])([a-z][\w-]*)(?![\w(-])/g).map((word) => `css.properties.${property}.${word}`),
    ...namesIn(value, /([\w-]+)\(/g).flatMap((name) => FUNCTION_GROUPS.map((group) => `css.types.${group}${name}`)),
    ...namesIn(value, /\d([a-z]+)\b/g).map((unit) => `css.types.length.${unit}`),
  ];
}

function featuresOfPrelude(prelude) {
  const rule = /^\s*@([\w-]+)/.exec(prelude)?.[1];
  if (rule) {
    return [`css.at-rules.${rule}`, ...namesIn(prelude, /\(([\w-]+)/g).map((name) => `css.at-rules.${rule}.${name}`)];
  }
  return namesIn(prelude, /:([a-z][\w-]*)/g).map((name) => `css.selectors.${name}`);
}

/** The features of MDN's data that a style sheet names: at-rules, selectors, properties, keywords and functions. */
export function styleFeatures(css) {
  const bare = css.replace(/\/\*.*?\*\/|"[^"]*"/gs, '');
  return [...bare.matchAll(/([^{};]*)([{};])/g)]
    .flatMap(([, text, end]) => (end === '{' ? featuresOfPrelude(text) : featuresOfDeclaration(text)))
    .filter(entryAt);
}
