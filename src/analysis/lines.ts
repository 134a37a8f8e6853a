// The moves on an analysis table: the game's line, and the side lines that were tried.

/** Moves from the start, as a record writes them. */
export type Line = readonly string[];

function sharedLength(one: Line, other: Line): number {
  const differs = one.findIndex((move, index) => move !== other[index]);
  return differs < 0 ? one.length : differs;
}

function beginsWith(line: Line, path: Line): boolean {
  return sharedLength(path, line) === path.length;
}

/** The first line that leads through a position, so that a step back from a side line's start is in its parent. */
export function lineThrough(lines: readonly Line[], path: Line): number {
  return lines.findIndex((line) => beginsWith(line, path));
}

/** The lines once a position has been reached. One that ends before it grows, unless it is a game that was played. */
export function withPath(lines: readonly Line[], path: Line, isFirstPlayed: boolean): readonly Line[] {
  if (lineThrough(lines, path) >= 0) {
    return lines;
  }
  const grown = lines.findLastIndex((line) => beginsWith(path, line));
  return grown > 0 || (grown === 0 && !isFirstPlayed) ? lines.with(grown, path) : [...lines, path];
}

export interface Fork {
  readonly parent: number;
  /** How many moves the two have in common. */
  readonly at: number;
}

/** Where a line leaves an earlier one. The first leaves none. */
export function forkOf(lines: readonly Line[], index: number): Fork | null {
  const shared = lines.slice(0, index).map((earlier) => sharedLength(lines[index] ?? [], earlier));
  const at = Math.max(...shared);
  return index > 0 ? { parent: shared.indexOf(at), at } : null;
}
