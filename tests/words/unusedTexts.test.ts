import { resolve } from 'node:path';
import { SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';
import { expect, test } from 'vitest';
import { ALL_TEXTS } from './allTexts.ts';
import { flatten, stemOf } from './flatten.ts';

const STRINGS = [SyntaxKind.StringLiteral, SyntaxKind.NoSubstitutionTemplateLiteral, SyntaxKind.TemplateExpression];

function stringsIn(node, found = []) {
  if (STRINGS.includes(node.kind)) {
    found.push(node);
  }
  // A type names keys, but shows no text.
  node.forEachChild((child) => void (child.kind !== SyntaxKind.LiteralType && stringsIn(child, found)));
  return found;
}

const valuesOf = (type) => (type.isUnionType() ? type.getTypes() : [type]).map(({ value }) => value);
const asksForGroup = ({ parent }) =>
  parent.kind === SyntaxKind.CallExpression && parent.getText().includes('returnObjects');

/** Every value that a string in the source can have. The compiler knows them even where a key is put together. */
function reachable() {
  const api = new API({ cwd: process.cwd() });
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [resolve('tsconfig.json')] }).getProjects();
    const strings = program
      .getSourceFileNames()
      .filter((name) => /\/src\/(?!words\/languages)/.test(name) && !name.includes('/node_modules/'))
      .flatMap((name) => stringsIn(program.getSourceFile(name)));
    const values = checker.getTypeAtLocation(strings).map(valuesOf);
    return { keys: new Set(values.flat()), groups: values.filter((_, index) => asksForGroup(strings[index])).flat() };
  } finally {
    api.close();
  }
}

test('the source can reach every text', () => {
  const { keys, groups } = reachable();
  const unusedIn = (texts) =>
    [...flatten(texts).keys()].filter(
      (key) => !keys.has(stemOf(key)) && !groups.some((group) => key.startsWith(`${group}.`)),
    );
  expect(unusedIn(ALL_TEXTS.en)).toEqual([]);
  // Beside keys that are put together, one that no value leads to is still found.
  expect(unusedIn({ page: { seat: { red: 'Red', pink: 'Pink' } } })).toEqual(['page.seat.pink']);
});
