import type { InferOutput } from "valibot";
import type { createResultSchemas } from "./result-schemas.ts";

type Schemas = ReturnType<typeof createResultSchemas>;

type Result<Name extends keyof Schemas> = InferOutput<Schemas[Name]>;

export type SolveAnswer = Result<"Solution">;
export type Analysis = Result<"Analysis">;
export type Verdict = Result<"Verdict">;
export type Scramble = Result<"Scramble">;
export type Ranked = Result<"Ranked">;
export type BoardState = Result<"BoardState">;

/** A solution that is proved optimal. In the default metric, it is the lexicographically smallest. */
export type OptimalSolution = Extract<SolveAnswer, { optimal: true }>;

/** A solution that is not proved optimal. Only `optimal: "try"` or `false` gives one. */
export type SuboptimalSolution = Extract<SolveAnswer, { optimal: false }>;

export type Unsolvable = Extract<SolveAnswer, { solvable: false }>;

export type Heuristics = BoardState["heuristics"];

/** The board and the goal as they were parsed, in the canonical format. */
export type PositionFields = Pick<SolveAnswer, "board" | "goal" | "size">;

/** The algorithms that find the optimal solution. All find the same one. */
export type Method = Exclude<OptimalSolution["method"], "beam">;

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** The name of a field of any result. */
export type ResultField = KeysOf<Result<keyof Schemas>>;
