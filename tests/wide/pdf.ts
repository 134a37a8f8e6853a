// Reads a PDF with Poppler, which shares no code with the browser that wrote it.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { provide } from './programs.ts';

const MM_PER_POINT = 25.4 / 72;

/** The box around one unbroken stroke, in mm from the page's top left corner. */
export interface Stroke {
  readonly shape: 'line' | 'polygon' | 'curve';
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

function poppler(program: string, ...options: string[]): string {
  return execFileSync(join(provide('pdftocairo'), program), options, { encoding: 'utf8', maxBuffer: 2 ** 26 });
}

const numbersIn = (text: string): number[] => (text.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);

/** The words of each page. */
export function pagesOf(file: string): string[] {
  const pages = poppler('pdftotext', '-raw', file, '-').split('\f').slice(0, -1);
  return pages.map((page) => page.replace(/\s+/g, ' ').trim());
}

/** In mm. */
export function paperOf(file: string): number[] {
  const [, size] = /Page size:\s+([\d.]+ x [\d.]+)/.exec(poppler('pdfinfo', file));
  return numbersIn(size).map((points) => points * MM_PER_POINT);
}

function strokeOf(steps: string, [a, b, c, d, e, f]: number[]): Stroke[] {
  // A step ends on its last two numbers. A circle is drawn in quarters, so those are its outermost points.
  const ends = (steps.match(/[MLC][^MLCZ]+/g) ?? []).map((step) => numbersIn(step).slice(-2));
  const xs = ends.map(([x, y]) => (a * x + c * y + e) * MM_PER_POINT);
  const ys = ends.map(([x, y]) => (b * x + d * y + f) * MM_PER_POINT);
  const straight = ends.length === 2 ? 'line' : 'polygon';
  const box = { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  return ends.length < 2 ? [] : [{ shape: steps.includes('C') ? 'curve' : straight, ...box }];
}

/** Every line that is stroked on a page. The first page is 1. */
export function strokesOn(file: string, page: number): Stroke[] {
  const svg = poppler('pdftocairo', '-svg', '-f', String(page), '-l', String(page), file, '-');
  return (svg.match(/<path [^>]*stroke-width[^>]*>/g) ?? []).flatMap((path) => {
    const matrix = numbersIn(/ transform="matrix\((.*?)\)"/.exec(path)?.[1] ?? '1 0 0 1 0 0');
    const [, steps] = / d="(.*?)"/.exec(path);
    return steps.split(/(?=M)/).flatMap((part) => strokeOf(part, matrix));
  });
}
