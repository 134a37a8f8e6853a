import type { Save } from '../../../device/saves.ts';

export interface ListedSave {
  readonly save: Save;
  /** It is no longer stored, and the row offers to put it back. */
  readonly deleted: boolean;
}

/** Brings an open list up to date. No row moves or goes, as a finger may be on its way to it. */
export function updateList(rows: readonly ListedSave[], stored: readonly Save[]): ListedSave[] {
  const known = rows.map(({ save }) => {
    const now = stored.find(({ id }) => id === save.id);
    return { save: now && now.text !== save.text ? now : save, deleted: now === undefined };
  });
  const added = stored.filter(({ id }) => !rows.some(({ save }) => save.id === id));
  return [...known, ...added.map((save) => ({ save, deleted: false }))];
}
