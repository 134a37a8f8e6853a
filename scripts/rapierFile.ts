import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const SCRIPT = /rapier3d-compat\/rapier\.mjs$/;
const BINDINGS = /react-three-rapier\.esm\.js$/;
const ENGINE = '@dimforge/rapier3d-compat';
const LATE_IMPORT = `await import('${ENGINE}')`;
const WASM = 'rapier_wasm3d_bg.wasm';
/** Every WebAssembly module starts with these letters in base64. */
const INLINED = /\w+\.toByteArray\("(AGFzbQ[^"]+)"\)\.buffer/;

/**
 * Rapier's script holds its WebAssembly as base64, which compresses badly and cannot be compiled while it arrives.
 * This has it fetch the same bytes from the file beside it.
 */
export function rapierAsFile(): Plugin {
  return {
    name: 'rapier-as-file',
    apply: 'build',
    transform: {
      filter: { id: [SCRIPT, BINDINGS] },
      handler(code, id): { code: string; map: null } {
        if (BINDINGS.test(id)) {
          if (!code.includes(LATE_IMPORT)) {
            this.error('@react-three/rapier no longer imports Rapier as scripts/rapierFile.ts expects.');
          }
          // A retry loads the physics under a new address, and this import would fetch a second engine from the old one.
          return {
            code: `import * as wholeEngine from '${ENGINE}';\n${code.replace(LATE_IMPORT, 'wholeEngine')}`,
            map: null,
          };
        }
        const base64 = INLINED.exec(code)?.[1];
        if (!base64 || !readFileSync(join(dirname(id), WASM)).equals(Buffer.from(base64, 'base64'))) {
          this.error(`Rapier no longer inlines ${WASM} as scripts/rapierFile.ts expects.`);
        }
        const fetching = code.replace(INLINED, '{ module_or_path: wasmAddress }');
        return { code: `import wasmAddress from './${WASM}?url';\n${fetching}`, map: null };
      },
    },
    generateBundle(_options, bundle): void {
      for (const file of Object.values(bundle)) {
        if (
          /\.m?js$/.test(file.fileName) &&
          Buffer.from(file.type === 'chunk' ? file.code : file.source).includes('AGFzbQ')
        ) {
          this.error(`${file.fileName} still holds WebAssembly as base64.`);
        }
      }
    },
  };
}
