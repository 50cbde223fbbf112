import { Lazy } from "../../util/lazy.ts";

// IDA* keeps its nodes on a stack, and identifies each by its index there. The arrays are module
// constants, because V8 then inlines their addresses, so all searches share them. See `acquireStack`.

export const MAX_NODE_COUNT = 1 << 13;

/** The most data that a heuristic may keep for one node: a 10x10 board, padded to whole doubles. */
const MAX_NODE_BYTES = 104;

export const STACK = /* @__PURE__ */ new Lazy(() => {
  const bytes = new Uint8Array(MAX_NODE_COUNT * MAX_NODE_BYTES);
  return {
    /** For each node, the branch that led to it, with the slack that remains. */
    parentBranches: new Int32Array(MAX_NODE_COUNT),
    /** For each node that has been expanded. */
    automatonStates: new Int32Array(MAX_NODE_COUNT),
    /** Three views of the heuristic's data. Doubles are the fastest to copy, and none is a NaN. */
    bytes,
    words: new Int32Array(bytes.buffer),
    doubles: new Float64Array(bytes.buffer),
  };
});

/** A search that uses the stack, and its copy of the stack while another search does. */
export interface StackUser {
  /** The number of its nodes that are live, which is 0 unless it is suspended. */
  nodeCount: number;
  savedArrays?: Int32Array[];
}

let owner: StackUser | undefined;

/** A lazy context switch: saves the live nodes of the previous user, and restores those of `user`. */
export function acquireStack(user: StackUser): void {
  if (owner === user) return;
  const { parentBranches, automatonStates, words } = STACK.value;
  const arrays = [parentBranches, automatonStates, words];
  if (owner?.nodeCount) {
    const { nodeCount } = owner;
    owner.savedArrays = arrays.map((array) =>
      array.slice(0, (nodeCount * array.length) / MAX_NODE_COUNT),
    );
  }
  for (const [index, saved] of user.savedArrays?.entries() ?? []) arrays[index].set(saved);
  owner = user;
}

/** The number of nodes that are expanded together. */
export const GROUP_SIZE = 64;
export const MAX_BRANCH_COUNT = 4 * GROUP_SIZE;

// A branch is a move out of a node. Its slack is the number of times that the heuristic may still
// increase within the bound. The two lowest fields are the branch's edge.
//
//     | node: 13 | slack: 10 | blank index: 7 | move: 2 |

const NODE_SHIFT = 19;
export const SLACK_SHIFT = 9;
const SLACK_MASK = 1023;
const EDGE_MASK = 511;
const MOVE_MASK = 3;

/** The branches of the group that is being expanded. */
export const BRANCHES = /* @__PURE__ */ new Int32Array(MAX_BRANCH_COUNT);

export const encodeBranch = (node: number, slack: number, edge: number): number =>
  (node << NODE_SHIFT) | (slack << SLACK_SHIFT) | edge;

export const getNode = (branch: number): number => branch >>> NODE_SHIFT;

export const getSlack = (branch: number): number => (branch >> SLACK_SHIFT) & SLACK_MASK;

export const getEdge = (branch: number): number => branch & EDGE_MASK;

export const getMove = (branch: number): number => branch & MOVE_MASK;

/** The moves from the root, which is node 0, to `leaf`. */
export function getPathTo(leaf: number): number[] {
  const { parentBranches } = STACK.value;
  const moves: number[] = [];
  for (let node = leaf; node > 0; node = getNode(parentBranches[node]))
    moves.push(getMove(parentBranches[node]));
  return moves.reverse();
}
