import { getSize, type Size } from "../../puzzle/size.ts";
import type { Settings } from "../../queries/settings.ts";
import { listSearchTables } from "../../tables/catalog.ts";
import type { PatternSet } from "../../tables/patterns/sets.ts";
import type { Table } from "../../tables/table.ts";
import { isExactSearch } from "./budgets.ts";
import type { Runner, SearchRequest, SearchResponse } from "./runner.ts";

// Costs in the unit of `Budget`.

/** Building the large PDB. */
const BUILD_COST = 100_000_000;

/** Reading the large PDB from the cache directory. */
const LOAD_COST = 4_000_000;

/** Solving a random 4x4 board with the small PDB. */
const TYPICAL_SEARCH_COST = 100_000;

/** Only an exact search with no limit finds the same moves with either PDB. */
export const canSelectPatterns = (size: Size, settings: Settings): boolean =>
  size.name === "4x4" &&
  settings.patterns === undefined &&
  settings.budget === Infinity &&
  isExactSearch(settings);

/**
 * Selects the 4x4 PDB by the ski-rental rule: the small one, until the run has cost as much as the
 * large one would. A cached one is loaded sooner if the pending searches will reach that cost.
 */
export class PatternPolicy {
  /** What the searches with the small PDB have spent, or `Infinity` once the large one is used. */
  private cost = 0;
  private isLargeCached?: Promise<boolean>;
  private readonly hasCachedFiles: (tables: readonly Table[]) => Promise<boolean>;

  constructor(hasCachedFiles: PatternPolicy["hasCachedFiles"]) {
    this.hasCachedFiles = hasCachedFiles;
  }

  /** Runs a request. A search that reaches the limit of the small PDB restarts with the large one. */
  async run(runner: Runner, request: SearchRequest, pendingCount: number): Promise<SearchResponse> {
    const runWith = (patterns: PatternSet, budget: number) =>
      runner.run({ ...request, settings: { ...request.settings, patterns, budget } });
    this.isLargeCached ??= this.hasCachedFiles(listSearchTables(getSize(4, 4), "large"));
    const [maxCost, expectedCost] = (await this.isLargeCached)
      ? [LOAD_COST, pendingCount * TYPICAL_SEARCH_COST]
      : [BUILD_COST, 0];
    if (this.cost + expectedCost < maxCost) {
      const response = await runWith("small", maxCost - this.cost);
      this.cost += response.cost;
      if (response.outcome.isFinal) return response;
    }
    this.cost = Infinity;
    return runWith("large", Infinity);
  }
}
