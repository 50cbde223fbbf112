/** Few enough that V8 passes a hash as a small integer, without allocating. */
export const HASH_BITS = 30;
const HASH_MASK = (1 << HASH_BITS) - 1;

/**
 * Updates a hash for a move of the blank by `offset` cells that slides `tile`. A board's hash is
 * linear in each tile's cell, with a pseudorandom multiplier, so it does not depend on the path.
 */
export function updateHash(hash: number, tile: number, offset: number): number {
  const once = Math.imul(tile + 0x3c6ef372, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return (hash + Math.imul(twice ^ (twice >>> 13), offset)) & HASH_MASK;
}
