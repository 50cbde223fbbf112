export const MAX_COUNTED_BITS = 18;

const BIT_COUNTS = new Uint8Array(512);
for (let bits = 1; bits < 512; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1);

/** The population count of a bit set of up to `MAX_COUNTED_BITS` bits. */
export const countBits = (set: number): number => BIT_COUNTS[set & 511] + BIT_COUNTS[set >> 9];

export const countTrailingZeros = (set: number): number => 31 - Math.clz32(set & -set);

/** A branchless comparison: 1 if `a ≤ b`, else 0. */
export const isAtMost = (a: number, b: number): number => (a - b - 1) >>> 31;
