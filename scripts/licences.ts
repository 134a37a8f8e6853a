import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** An entry of the list that Vite's `build.license` writes. */
interface Licence {
  readonly name: string;
  readonly version: string;
  readonly identifier?: string;
  readonly text?: string;
}

const LIST = 'licences.json';
const HEADING = `The libraries and fonts in this site, with their licences

These notices cover other people's work. They say nothing of Földalatti's own code, models and texts.`;

/** Vite lists only the modules of the page. These are in the fonts, the workers, and the bundler's own helpers. */
const UNLISTED = [
  '@fontsource/fraunces/LICENSE',
  '@fontsource/nunito/LICENSE',
  'pure-rand/LICENSE',
  'workbox-core/LICENSE',
  'workbox-precaching/LICENSE',
  'workbox-routing/LICENSE',
  'workbox-strategies/LICENSE',
  'rolldown/LICENSE',
  'vite/LICENSE.md',
];
/** What follows this in Vite's file is about the tool, of which nothing more gets into the site. */
const VITE_ONLY = /# Licenses of bundled dependencies.*/s;

/** What is known of the packages that come with no licence file. */
const WITHOUT_FILE: Readonly<Record<string, string>> = {
  '@dimforge/rapier3d-compat': `By Dimforge: https://github.com/dimforge/rapier.js
The Apache License 2.0, which the package names, is printed in full under comlink.
The site's copy of its script is changed, to fetch the WebAssembly from a file.
That WebAssembly is compiled from Rust. It holds other crates too, whose notices the package leaves out. Those that
name themselves in it are bincode, ena, hashbrown, js-sys, nalgebra, once_cell, parry3d, rapier3d, serde, smallvec,
wasm-bindgen and web-time.`,
  '@react-three/fiber': `Copyright (c) 2019-2025 Poimandres, as its repository says: https://github.com/pmndrs/react-three-fiber
It holds a copy of react-reconciler, Copyright (c) Meta Platforms, Inc. and affiliates.
Both are under the MIT License, which is printed in full under react.`,
  '@react-three/rapier': `By Poimandres. Its licence is in its repository: https://github.com/pmndrs/react-three-rapier
That is the MIT License, which is printed in full under react.`,
};

function readLicence(file: string): Licence {
  const manifest = `node_modules/${file.replace(/[^/]+$/, 'package.json')}`;
  const { name, version, license } = JSON.parse(readFileSync(manifest, 'utf8'));
  const text = readFileSync(`node_modules/${file}`, 'utf8').replace(VITE_ONLY, '').trim();
  return { name, version, identifier: license, text };
}

function noticeOf({ name, version, identifier, text }: Licence): string {
  if (!text && !WITHOUT_FILE[name]) {
    throw new Error(`${name} has no licence file. Say what is known of its licence in scripts/licences.ts.`);
  }
  const title = `${name} ${version}${identifier ? ` (${identifier})` : ''}`;
  return `${title}\n\n${text ?? `This package comes with no licence file.\n${WITHOUT_FILE[name]}`}`;
}

/** Writes `licences.txt`, which the page does not load. */
export function licences(): Plugin {
  return {
    name: 'licences',
    apply: 'build',
    config: () => ({ build: { license: { fileName: LIST } } }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle): void {
        const list = bundle[LIST];
        if (list?.type !== 'asset') {
          this.error(`Vite no longer writes ${LIST} as scripts/licences.ts expects.`);
        }
        const all: Licence[] = [...JSON.parse(String(list.source)), ...UNLISTED.map(readLicence)];
        delete bundle[LIST];
        // The mark at the start tells a browser the encoding, where a static host does not.
        const source = `\uFEFF${[HEADING, ...all.map(noticeOf).sort()].join(`\n\n${'='.repeat(80)}\n`)}\n`;
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
      },
    },
  };
}
