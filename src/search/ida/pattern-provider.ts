import type { Size } from "../../puzzle/size.ts";
import { toAutomaton } from "../../tables/automaton.ts";
import { listSearchTables } from "../../tables/catalog.ts";
import type { TableLoader } from "../../tables/loader.ts";
import { getDatabase } from "../../tables/patterns/database.ts";
import type { PatternSet } from "../../tables/patterns/sets.ts";
import type { Table } from "../../tables/table.ts";
import type { Task } from "../../util/task.ts";
import type { Patterns } from "./ida.ts";
import { PatternHeuristic } from "./pattern-heuristic.ts";

/** A query's only access to PDBs. A host with no metered search omits it, and so all PDB code. */
export class PatternProvider {
  private readonly set: PatternSet;

  constructor(set: PatternSet = "small") {
    this.set = set;
  }

  /** Empty for a size that has no PDB. */
  listTables(size: Size): readonly Table[] {
    return listSearchTables(size, this.set);
  }

  /** Falls back to the small PDB if the large one is missing, and to none if that is missing too. */
  *load(size: Size, loader: TableLoader): Task<Patterns | undefined> {
    const database = getDatabase(size, this.set);
    if (!database) return undefined;
    const tables = yield* loader.load(this.listTables(size));
    if (!tables) {
      return this.set === "small" ? undefined : yield* new PatternProvider().load(size, loader);
    }
    const loaded = { space: yield* database.getSpace(), patterns: database.patterns, tables };
    return {
      createHeuristic: (position) => new PatternHeuristic(position, loaded),
      automaton: toAutomaton(tables[database.tables.length]),
    };
  }
}
