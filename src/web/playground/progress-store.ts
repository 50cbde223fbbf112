import type { Metric } from "../../puzzle/metric.ts";
import type { Solution } from "../solution.ts";
import { tryParse } from "./try-parse.ts";

/** A position and a metric, in canonical format. */
export interface ProgressKey {
  readonly board: string;
  readonly goal: string;
  readonly metric: Metric;
}

export interface Progress extends ProgressKey, Solution {
  /** The number of steps made. */
  readonly step: number;
  /** The moves made after `step` that are not part of the solution. */
  readonly sideMoves: string;
  /** Whether the API has nothing shorter to offer. */
  readonly final: boolean;
}

const STORAGE_KEY = "slidebase:playground";
const MAX_RECORDS = 50;

const hasKey = (record: ProgressKey, { board, goal, metric }: ProgressKey) =>
  record.board === board && record.goal === goal && record.metric === metric;

/** The progress on recent puzzles, in `localStorage`, or in memory if that is full or blocked. */
export class ProgressStore {
  #unsavedRecords?: Progress[];

  /** The most recently saved record comes first. Callers must validate its fields. */
  list(): Progress[] {
    if (this.#unsavedRecords) return this.#unsavedRecords;
    const stored = tryParse(() => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null"));
    return stored?.version === 1 && Array.isArray(stored.puzzles)
      ? stored.puzzles.filter(Boolean)
      : [];
  }

  find(key: ProgressKey): Progress | undefined {
    return this.list().find((record) => hasKey(record, key));
  }

  save(progress: Progress): void {
    const others = this.list().filter((record) => !hasKey(record, progress));
    const puzzles = [progress, ...others].slice(0, MAX_RECORDS);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: 1, puzzles }));
      this.#unsavedRecords = undefined;
    } catch {
      this.#unsavedRecords = puzzles;
    }
  }
}
