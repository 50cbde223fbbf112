// Separate from database.ts, so that parsing settings does not pull the PDB code into a page.

export const PATTERN_SETS = ["small", "large"] as const;

/** The choice of pattern database on 4x4. */
export type PatternSet = (typeof PATTERN_SETS)[number];
