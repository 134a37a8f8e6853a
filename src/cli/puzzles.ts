import { allPuzzles } from '../puzzles/collection.ts';

/** One line of JSON for each puzzle that ships. */
export function printPuzzles(): void {
  const lines = allPuzzles().map(({ record, within, answers }) => JSON.stringify({ record, within, answers }));
  console.log(lines.join('\n'));
}
