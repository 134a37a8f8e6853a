/** A spreadsheet reads a cell that starts with a letter as text. Before any other start, an apostrophe says so. */
function written(cell: string | number): string {
  if (typeof cell === 'number') {
    return String(cell);
  }
  const text = cell.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
  return `"${(/^(\p{L}|$)/u.test(text) ? text : `'${text}`).replaceAll('"', '""')}"`;
}

/** With the semicolons that Hungarian and German spreadsheets expect, and the mark by which Excel knows UTF-8. */
export function makeCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(written).join(';')}\r\n`).join('')}`;
}
