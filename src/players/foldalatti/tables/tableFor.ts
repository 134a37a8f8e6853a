import { MODES } from '../../../rules/foldalatti/modes.ts';
import { type BlockOptions, PEGS } from '../../../rules/foldalatti/options.ts';
import type { Steps } from '../../steps.ts';
import { quickRulesFor } from '../search/quickRules.ts';
import { isSolved } from '../solved.ts';
import { solveFinalCount } from './finalTable.ts';
import { solveLooks } from './lookTable.ts';
import type { Table } from './table.ts';
import { TakingTable } from './takingTable.ts';

/** Before a table is built, older ones are dropped until they fit in this. Every mode's usual table does. */
let bytesKept = 90_000_000;

/** The least recently used comes first. */
const kept = new Map<string, Table>();

const finished = new WeakSet<Table>();

function hasTable(options: BlockOptions): boolean {
  const { mode, noRepeat, pegs } = options;
  // Knockout's table grows with the square of the hands, and larger ones would take too long.
  return mode === 'knockout' ? !noRepeat && pegs <= PEGS.usual : isSolved(options) && !MODES[mode].solo;
}

function solve(options: BlockOptions): Table {
  const { look, finalCount, captivesToWin, opening } = MODES[options.mode];
  const { lead } = quickRulesFor(options);
  if (look) {
    return solveLooks(lead, options.pegs);
  }
  return finalCount
    ? solveFinalCount(lead, options.pegs, opening)
    : new TakingTable(options.pegs, captivesToWin ?? null);
}

function makeRoom(): void {
  let bytes = [...kept.values()].reduce((sum, table) => sum + table.bytes, 0);
  for (const [name, table] of kept) {
    if (bytes > bytesKept) {
      kept.delete(name);
      bytes -= table.bytes;
    }
  }
}

function nameOf({ mode, pegs }: BlockOptions): string {
  return `${mode} ${pegs}`;
}

/** Says whether any solving is left. */
function solveFurther(table: Table): boolean {
  if (!table.solveFurther?.()) {
    finished.add(table);
  }
  return !finished.has(table);
}

function begun(options: BlockOptions): Table | null {
  if (!hasTable(options)) {
    return null;
  }
  const name = nameOf(options);
  if (!kept.has(name)) {
    makeRoom();
  }
  const table = kept.get(name) ?? solve(options);
  kept.delete(name);
  kept.set(name, table);
  return table;
}

/** The table for these options, built on first use, or null where there is none. */
export function tableFor(options: BlockOptions): Table | null {
  const table = begun(options);
  while (table && solveFurther(table)) {
    // The condition does the work.
  }
  return table;
}

/** Builds the table in slices. Stopped half-way, it keeps what it has, and a later call goes on from there. */
export function* prepareTable(options: BlockOptions): Steps<void> {
  const table = begun(options);
  while (table && solveFurther(table)) {
    yield;
  }
}

export function keepTablesUpTo(bytes: number): void {
  bytesKept = bytes;
}

/** Whether `tableFor` would answer at once. */
export function isPrepared(options: BlockOptions): boolean {
  const table = kept.get(nameOf(options));
  return !hasTable(options) || (table !== undefined && finished.has(table));
}
