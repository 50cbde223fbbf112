import type { Metric } from "../puzzle/metric.ts";
import type { Size } from "../puzzle/size.ts";
import { getAutomatonTable } from "./automaton.ts";
import { isTableSize, listDistanceTables } from "./distance/distance-table.ts";
import { getDatabase } from "./patterns/database.ts";
import type { PatternSet } from "./patterns/sets.ts";
import type { Table } from "./table.ts";

/** The tables that IDA* uses on a size, if any: those of its PDB, and then the automaton. */
export function listSearchTables(size: Size, patterns: PatternSet): readonly Table[] {
  const database = getDatabase(size, patterns);
  return database ? [...database.tables, getAutomatonTable(size)] : [];
}

/** Every table that boards of a size can need in one metric. */
export function listTables(
  size: Size,
  patterns: PatternSet,
  metric: Metric = "stm",
): readonly Table[] {
  if (isTableSize(size)) return listDistanceTables(size, metric);
  return metric === "stm" ? listSearchTables(size, patterns) : [];
}
