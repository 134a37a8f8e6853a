import type { ListedPuzzle } from '../../../puzzles/collection.ts';
import type { Draft } from '../../../puzzles/draft.ts';
import { visitWhenLoaded } from '../../learn/visitWhenLoaded.ts';

export function openPuzzle(puzzle: ListedPuzzle, isDaily = false): void {
  visitWhenLoaded(async () => (await import('../puzzle/listedPuzzles.ts')).driverForListed(puzzle, isDaily));
}

export function openDrills(): void {
  visitWhenLoaded(async () => (await import('../drill/drillDriver.tsx')).createDrillDriver());
}

/** Without a position, the editor goes on with the one that it was left with. */
export function openEditor(position?: Partial<Draft>): void {
  visitWhenLoaded(async () => (await import('../editor/editorDriver.tsx')).createEditorDriver(position));
}
