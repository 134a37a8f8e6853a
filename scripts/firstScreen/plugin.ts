import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';
import type { ScreenShape } from '../../src/scene/table/freeArea.ts';
import { PREPARED_ID, type Prepared } from '../../src/ui/app/firstScreen/prepared.ts';
import { type Frames, renderFrames } from './frames.ts';
import { type Layouts, pictureFile, readLayouts, THEMES } from './pictures.ts';

type Built = Rolldown.OutputChunk | Rolldown.OutputAsset;

function builtFrom(bundle: Rolldown.OutputBundle, source: string): Built {
  const sourcesOf = (file: Built): string[] => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames);
  const found = Object.values(bundle).find((file) => sourcesOf(file).some((path) => path.endsWith(source)));
  if (!found) {
    throw new Error(`The first screen needs ${source}, which is not in the build.`);
  }
  return found;
}

function prepare(bundle: Rolldown.OutputBundle, frames: Frames, layouts: Layouts): Prepared {
  const addressOf = (source: string): string => `./${builtFrom(bundle, source).fileName}`;
  const pictures = (shape: ScreenShape): Prepared['pictures'][ScreenShape] => ({
    ...layouts[shape],
    light: addressOf(`${shape}-light.avif`),
    dark: addressOf(`${shape}-dark.avif`),
  });
  return {
    languages: Object.fromEntries(
      Object.entries(frames).map(([code, frame]) => [code, { ...frame, texts: addressOf(`languages/${code}.ts`) }]),
    ),
    pictures: { upright: pictures('upright'), low: pictures('low'), wide: pictures('wide') },
    model: addressOf('foldalatti/set.glb'),
  };
}

/** Writes into the page what src/ui/app/firstScreen shows while the rest loads: the real frame, and the real scene's pictures. */
export function firstScreen(): Plugin {
  let frames: Frames;
  let layouts: Layouts;
  return {
    name: 'first-screen',
    apply: 'build',
    async buildStart(): Promise<void> {
      frames = await renderFrames(this.environment.config);
      layouts = readLayouts();
      for (const shape of Object.keys(layouts)) {
        for (const theme of THEMES) {
          const file = pictureFile(shape, theme);
          this.emitFile({ type: 'asset', name: basename(file), originalFileName: file, source: readFileSync(file) });
        }
      }
    },
    transformIndexHtml: {
      order: 'post',
      handler(_html, { bundle = {} }): HtmlTagDescriptor[] {
        const page = builtFrom(bundle, 'src/ui/app/start.tsx');
        const styles = page.type === 'chunk' ? [...(page.viteMetadata?.importedCss ?? [])] : [];
        const json = JSON.stringify(prepare(bundle, frames, layouts)).replaceAll(/<(?=\/script|!--)/gi, '\\u003c');
        return [
          ...styles.map((file): HtmlTagDescriptor => {
            return {
              tag: 'link',
              attrs: { rel: 'stylesheet', crossorigin: true, href: `./${file}` },
              injectTo: 'head',
            };
          }),
          { tag: 'script', attrs: { type: 'application/json', id: PREPARED_ID }, children: json, injectTo: 'body' },
        ];
      },
    },
  };
}
