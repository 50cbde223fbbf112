/** Rows of cells, each still text. A flat list is one row. */
export type Rows = string[][];

/** Rows end between inner lists; or at line ends and slashes; or, on one line, at what groups it. */
export function splitRows(lines: readonly string[]): string[] {
  const lists = lines.join(" ").split(/[\])}][\s,;]*[[({]/);
  const rows = (lists.length > 1 ? lists : lines.flatMap((line) => line.split("/")))
    .map((row) => row.replace(/[[\](){}]/g, " "))
    .filter((row) => row.trim() !== "");
  if (rows.length !== 1) return rows;
  const groupings = [/;/, /\|/, /,/].map((separator) =>
    rows[0].split(separator).filter((row) => row.trim()),
  );
  const isRow = (row: string) => /[^\s,][\s,]+[^\s,]/.test(row);
  return groupings.find((groups) => groups.length > 1 && groups.every(isRow)) ?? rows;
}

/** Commas, semicolons, bars or else tabs delimit cells, so they can delimit an empty one. */
export function splitRow(row: string): string[] {
  const unframed = /^\s*\|(.*)\|\s*$/.exec(row)?.[1] ?? row;
  return unframed
    .split(/[,;|]/.test(unframed) ? /[,;|]/ : "\t")
    .flatMap((cell) => cell.trim().split(/[\s+]+/));
}

/**
 * Splits rows into aligned columns, if that shows one empty cell. A truncated row shows none,
 * since any of its cells could be the missing one.
 */
export function splitColumns(rows: readonly string[]): Rows | undefined {
  if (rows.length < 2 || rows.some((row) => /[,;|\t]/.test(row))) return undefined;
  const occupied: string[] = [];
  for (const row of rows) for (const { index } of row.matchAll(/\S/g)) occupied[index] = "x";
  const columns = [
    ...Array.from(occupied, (mark = " ") => mark)
      .join("")
      .matchAll(/x+/g),
  ];
  const cells = rows.map((row) =>
    columns.length === 1
      ? Array.from(row.slice(columns[0].index, occupied.length), (char) => char.trim())
      : columns
          .filter(({ index }) => index < row.length)
          .map(({ index, 0: { length } }) => row.slice(index, index + length).trim()),
  );
  const isRectangular = cells.every((row) => row.length === cells[0].length);
  const hasSingleValues = !cells.flat().some((cell) => /\s/.test(cell));
  return isRectangular && hasSingleValues && cells.flat().filter((cell) => !cell).length === 1
    ? cells
    : undefined;
}
