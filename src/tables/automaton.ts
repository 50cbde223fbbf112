import { OUTSIDE, type Size } from "../puzzle/size.ts";
import { memoize } from "../util/memoize.ts";
import { type Computation, finishComputation } from "../util/task.ts";
import type { Table } from "./table.ts";

// A move string is a duplicate if a shorter one, or a lexicographically smaller one of equal length,
// has the same effect. The smallest optimal solution contains no duplicate, so a search may prune
// them all. A finite-state automaton recognizes them (Taylor and Korf, 1993).
//
// In this file a path is a string with one character for each cell that the blank visits.

/**
 * The initial state for each index of the blank, then a row of four transitions for each state. A
 * state is one word, whose two lowest fields are the edge of move 0:
 *
 *     | row offset: 18 | allowed moves: 4 | blank index: 7 | 0: 2 |
 */
export type Automaton = Int32Array;

const ROW_SHIFT = 13;
const ALLOWED_MOVES_SHIFT = 9;
const EDGE_MASK = 511;

export const getNextState = (automaton: Automaton, state: number, move: number): number =>
  automaton[((state >> ROW_SHIFT) + move) | 0];

/** A pseudo-state, whose move 0 leads to the initial state for `blankIndex`. */
export const getEntryState = (blankIndex: number): number => blankIndex << ROW_SHIFT;

/** 1 if `state` allows `move`, else 0. */
export const isMoveAllowed = (state: number, move: number): number =>
  (state >> (ALLOWED_MOVES_SHIFT + move)) & 1;

export const getFirstEdge = (state: number): number => state & EDGE_MASK;

/** Prunes only the inverse of the previous move, and so accepts every optimal solution. */
export const getInversePruningAutomaton = memoize((size: Size) =>
  finishComputation(buildAutomaton(size, 2)),
);

/** A deeper automaton prunes few more nodes, and takes much longer to build. */
export const MAX_DUPLICATE_LENGTH = 12;

const PATHS_PER_SLICE = 1000;

/** The automaton that prunes every duplicate of up to `MAX_DUPLICATE_LENGTH` moves. */
export const getAutomatonTable = memoize(
  (size: Size): Table => ({
    name: `moves-${size.name}-${MAX_DUPLICATE_LENGTH}`,
    byteLength: 250_000,
    *build() {
      return new Uint8Array((yield* buildAutomaton(size, MAX_DUPLICATE_LENGTH)).buffer);
    },
  }),
);

export const toAutomaton = (bytes: Uint8Array): Automaton =>
  new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

const getLastCell = (path: string) => path.charCodeAt(path.length - 1);

const endsWithInverse = (path: string) => path.at(-1) === path.at(-3);

/** As in Aho–Corasick, a state is the longest suffix of the path that is a prefix of a duplicate. */
export function* buildAutomaton(size: Size, maxLength: number): Computation<Automaton> {
  const roots = Array.from({ length: size.cellCount }, (_, cell) => String.fromCharCode(cell));
  const duplicates = new Set<string>();
  for (const root of roots) yield* findDuplicates(size, root, maxLength, duplicates);

  const states = new Map<string, number>();
  const addState = (path: string) => {
    let state = ((size.cellCount + 4 * states.size) << ROW_SHIFT) | (getLastCell(path) << 2);
    visitExtensions(size, path, (move, extension) => {
      if (duplicates.has(extension) || endsWithInverse(extension)) return;
      state |= 1 << (ALLOWED_MOVES_SHIFT + move);
    });
    states.set(path, state);
  };
  roots.forEach(addState);
  yield* visitInSlices(duplicates, (path) => {
    if (duplicates.has(path.slice(1))) return;
    for (let length = 2; length < path.length; length++) {
      if (!states.has(path.slice(0, length))) addState(path.slice(0, length));
    }
  });

  const findState = (path: string): number => states.get(path) ?? findState(path.slice(1));
  const automaton = new Int32Array(size.cellCount + 4 * states.size);
  automaton.set(roots.map(findState));
  yield* visitInSlices(states, ([path, state]) =>
    visitExtensions(size, path, (move, extension) => {
      if (isMoveAllowed(state, move)) automaton[(state >> ROW_SHIFT) + move] = findState(extension);
    }),
  );
  return automaton;
}

/** A breadth-first search in lexicographic order. A path to a visited board is a duplicate. */
function findDuplicates(size: Size, root: string, maxLength: number, duplicates: Set<string>) {
  const identity = Array.from({ length: size.cellCount }, (_, cell) => cell);
  const visited = new Set([String.fromCharCode(...identity)]);
  const queue = [root];
  return visitInSlices(queue, (path) =>
    visitExtensions(size, path, (_, extension) => {
      // A longer path that ends in an inverse move has a suffix that is listed already.
      if (endsWithInverse(extension) && extension.length > 3) return;
      const board = applyPath(identity, extension);
      if (visited.has(board)) duplicates.add(extension);
      else if (extension.length <= maxLength) queue.push(extension);
      visited.add(board);
    }),
  );
}

function* visitInSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
): Computation<void> {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % PATHS_PER_SLICE === 0) yield;
  }
  yield;
}

function visitExtensions(
  size: Size,
  path: string,
  visit: (move: number, extension: string) => void,
) {
  for (let move = 0; move < 4; move++) {
    const cell = size.neighbors[getLastCell(path) * 4 + move];
    if (cell !== OUTSIDE) visit(move, path + String.fromCharCode(cell));
  }
}

function applyPath(identity: readonly number[], path: string): string {
  const tiles = identity.slice();
  for (let index = 1; index < path.length; index++) {
    tiles[path.charCodeAt(index - 1)] = tiles[path.charCodeAt(index)];
  }
  tiles[getLastCell(path)] = path.charCodeAt(0);
  return String.fromCharCode(...tiles);
}
