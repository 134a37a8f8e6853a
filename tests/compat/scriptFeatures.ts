import { relative, resolve } from 'node:path';
import { SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';
import { entryAt } from './support.ts';

const STANDARD_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;
/** The interfaces whose members TypeScript or MDN files under another name. */
const OTHER_NAMES = { ReadonlyArray: 'Array', ReadonlySet: 'Set', ReadonlyMap: 'Map', IteratorObject: 'Iterator' };

function pathsOfMember(owner, member) {
  const name = OTHER_NAMES[owner] ?? owner.replace(/Constructor$/, '');
  const builtIn = ['', 'Intl.'].map((space) => `javascript.builtins.${space}${name}.${member}`);
  const shared = /^(Uint|Int|Float)\d+\w*Array$/.test(name) ? [`javascript.builtins.TypedArray.${member}`] : [];
  return [`api.${name}.${member}`, `api.${name}.${member}_static`, ...builtIn, ...shared];
}

/** The names in MDN's data that a use of something from the standard library may have, the likeliest first. */
function pathsOf(node, symbol, checker) {
  const { name } = symbol;
  const access = node.parent.kind === SyntaxKind.PropertyAccessExpression && node.parent.name === node && node.parent;
  const globals = [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  if (!access && node.parent.kind !== SyntaxKind.BindingElement) {
    return globals;
  }
  const declarer = symbol.getParent()?.name ?? '';
  // A member of a mixin is filed under the classes that have it, and a static one under the class's own name.
  const written = access ? (access.expression.name ?? access.expression).text : undefined;
  const classes = access ? [checker.getTypeAtLocation(access.expression)?.getNonNullableType().getSymbol()?.name] : [];
  const owners = [declarer, ...classes, written, 'HTMLElement', 'Element'].filter(Boolean);
  return [...owners.flatMap((owner) => pathsOfMember(owner, name)), ...(/^Window/.test(declarer) ? globals : [])];
}

function identifiersIn(node, found = []) {
  if (node.kind === SyntaxKind.Identifier) {
    found.push(node);
  } else if (node.kind !== SyntaxKind.TypeReference && node.kind !== SyntaxKind.ImportDeclaration) {
    node.forEachChild((child) => void identifiersIn(child, found));
  }
  return found;
}

/** Every use of a browser's feature in these files of a project, as the type checker sees it. */
export function scriptFeatures(tsconfig, files) {
  const api = new API({ cwd: process.cwd() });
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [resolve(tsconfig)] }).getProjects();
    return files.flatMap((file) => {
      const nodes = identifiersIn(program.getSourceFile(resolve(file)));
      return checker.getSymbolAtLocation(nodes).flatMap((symbol, index) => {
        const isStandard = symbol?.declarations.some(({ path }) => STANDARD_LIBRARY.test(path));
        const feature = isStandard && pathsOf(nodes[index], symbol, checker).find(entryAt);
        return feature ? [{ feature, file: relative('.', file) }] : [];
      });
    });
  } finally {
    api.close();
  }
}
