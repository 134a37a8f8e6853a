import type { ListedPuzzle } from '../../../puzzles/collection.ts';
import type { Draft } from '../../../puzzles/draft.ts';
import type { Mode } from '../../../rules/foldalatti/modes.ts';
import { visitWhenLoaded } from '../../learn/visitWhenLoaded.ts';

export function openPuzzle(puzzle: ListedPuzzle, isDaily = false): void {
  visitWhenLoaded(async () => (await import('../puzzle/listedPuzzles.ts')).driverForListed(puzzle, isDaily));
}

/** The first of a mode's puzzles that is not solved, or else its first. */
export function openNextPuzzle(mode: Mode): void {
  visitWhenLoaded(async () => (await import('../puzzle/listedPuzzles.ts')).driverForNext(mode));
}

export function openDrills(): void {
  visitWhenLoaded(async () => (await import('../drill/drillDriver.tsx')).createDrillDriver());
}

/** Without a position, the editor goes on with the one that it was left with. */
export function openEditor(position?: Partial<Draft>): void {
  visitWhenLoaded(async () => (await import('../editor/editorDriver.tsx')).createEditorDriver(position));
}
