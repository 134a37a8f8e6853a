import { ShaderChunk } from 'three';
import type { Plugin } from 'vite';

/** The scene lights itself, so it needs three's unlit material, and what the renderer puts before every shader. */
const NEEDED = ['meshbasic_vert', 'meshbasic_frag', 'colorspace_pars_fragment'];
const TABLE = /^const ShaderChunk = \{[^}]+\};/m;
const LEFT_OUT = JSON.stringify('#error scripts/trimShaders.ts leaves this shader out of the build\n');

function withIncludes(name: string): string[] {
  const source: string = Reflect.get(ShaderChunk, name);
  return [name, ...[...source.matchAll(/#include <(\w+)>/g)].flatMap(([, included = '']) => withIncludes(included))];
}

/** three keeps the shaders of all its materials in one table, where no bundler can tell that most are unused. */
export function trimShaders(): Plugin {
  return {
    name: 'trim-shaders',
    apply: 'build',
    transform: {
      filter: { id: /three\/build\/three\.module\.js$/ },
      handler(code): { code: string; map: null } {
        const table = TABLE.exec(code)?.[0];
        if (!table) {
          this.error('three no longer lists its shaders as scripts/trimShaders.ts expects.');
        }
        const kept = NEEDED.flatMap(withIncludes);
        const trimmed = table.replace(/(\w+): [\w$]+/g, (row, name) =>
          kept.includes(name) ? row : `${name}: leftOut`,
        );
        return { code: code.replace(table, () => `const leftOut = ${LEFT_OUT};\n${trimmed}`), map: null };
      },
    },
  };
}
