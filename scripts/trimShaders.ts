import { ShaderChunk } from 'three';
import type { Plugin } from 'vite';

/** The scene lights itself, so it needs three's unlit material, and what the renderer puts before every shader. */
const NEEDED = ['meshbasic_vert', 'meshbasic_frag', 'colorspace_pars_fragment'];
const TABLE = /^const ShaderChunk = \{[^}]+\};/m;
/** The shader compiler prints this in the console. It has to keep to one line, and to the signs that GLSL knows. */
const REASON = [
  'This material cannot be drawn: to keep the download small, only the shaders of MeshBasicMaterial are kept.',
  'Use makeFinish from src/scene/table/materials.ts or a ShaderMaterial,',
  'or add the shaders of this material to NEEDED in scripts/trimShaders.ts.',
].join(' ');
const LEFT_OUT = JSON.stringify(`#error ${REASON}\n`);

function withIncludes(name: string): string[] {
  const source: string = Reflect.get(ShaderChunk, name);
  return [name, ...[...source.matchAll(/#include <(\w+)>/g)].flatMap(([, included = '']) => withIncludes(included))];
}

/** three keeps the shaders of all its materials in one table, where no bundler can tell that most are unused. */
function trimTable(): Plugin {
  return {
    // The development server keeps its bundle of the libraries until a plugin's name changes.
    name: `trim-shaders-to-${NEEDED.join('-')}`,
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

/** The development server bundles libraries apart from the page, so it is given the same cut as a build. */
export function trimShaders(): Plugin {
  return { ...trimTable(), config: () => ({ optimizeDeps: { rolldownOptions: { plugins: [trimTable()] } } }) };
}
