import { isSameBoard } from "../../puzzle/board.ts";
import type { Position } from "../../puzzle/goal.ts";
import { applyMoves, formatMoves } from "../../puzzle/moves.ts";
import {
  type Automaton,
  getEntryState,
  getFirstEdge,
  getInversePruningAutomaton,
  getNextState,
  isMoveAllowed,
} from "../../tables/automaton.ts";
import type { NodeLimits, OptimalSearch, SearchResult } from "../result.ts";
import { ConflictHeuristic } from "./conflict-heuristic.ts";
import type { Heuristic } from "./heuristic.ts";
import {
  acquireStack,
  BRANCHES,
  encodeBranch,
  GROUP_SIZE,
  getMove,
  getNode,
  getPathTo,
  getSlack,
  MAX_NODE_COUNT,
  STACK,
  type StackUser,
} from "./node-stack.ts";

/** A loaded pattern database, with the duplicate-pruning automaton of its size. */
export interface Patterns {
  createHeuristic(position: Position): Heuristic;
  readonly automaton: Automaton;
}

export interface IdaStarOptions extends NodeLimits {
  /** Without it, the heuristic is linear conflict. */
  readonly patterns?: Patterns;
  /** Receives each optimal solution that the automaton accepts. Without it, the first ends the search. */
  readonly solutions?: { add(moves: string): void };
}

/**
 * Iterative-deepening A* (Korf, 1985), for a solvable position. All solutions have the same parity,
 * so the bound increases by two.
 *
 * The depth-first search expands groups of nodes, not single ones. The table lookups of a group are
 * independent, so their cache misses overlap. The stack has one frame for each depth, which holds
 * the children of one group of the previous frame:
 *
 *     | root | depth 1 | depth 2: expanded, current group, pending | its children | free
 *
 * Invariant: each frame is in lexicographic order, so solutions are found in that order.
 */
export function* runIdaStar(position: Position, options: IdaStarOptions): OptimalSearch {
  const search = new IdaStarSearch(position, options);
  while (!search.runSlice()) yield search.getResult();
  return search.getResult();
}

class IdaStarSearch {
  private readonly position: Position;
  private readonly options: IdaStarOptions;
  private readonly heuristic: Heuristic;
  private readonly automaton: Automaton;
  private readonly stackUser: StackUser = { nodeCount: 0 };
  /** For each frame up to `depth`, the range of its pending nodes. */
  private readonly frameStarts: number[] = [];
  private readonly frameEnds: number[] = [];
  /** −1 between iterations. */
  private depth = -1;
  private bound: number;
  private expanded = 0;
  private solution: string | undefined;

  constructor(position: Position, options: IdaStarOptions) {
    const { patterns } = options;
    this.position = position;
    this.options = options;
    this.heuristic = patterns?.createHeuristic(position) ?? new ConflictHeuristic(position);
    this.automaton = patterns?.automaton ?? getInversePruningAutomaton(position.board.size);
    this.bound = this.heuristic.rootValue - 2;
  }

  getResult(): SearchResult {
    return { moves: this.solution, lowerBound: this.bound, expanded: this.expanded };
  }

  /** Returns whether the search has ended. */
  runSlice(): boolean {
    const { stackUser } = this;
    const sliceEnd = this.expanded + this.options.nodesPerSlice;
    acquireStack(stackUser);
    stackUser.nodeCount = 0;
    while (this.expanded < sliceEnd) {
      if (this.depth < 0) {
        if (this.solution !== undefined) return true;
        this.startIteration();
      }
      if (this.searchUntil(sliceEnd)) return true;
    }
    stackUser.nodeCount = this.frameEnds[this.depth] ?? 0;
    return false;
  }

  private startIteration(): void {
    const { parentBranches, automatonStates } = STACK.value;
    this.bound += 2;
    automatonStates[0] = getEntryState(this.position.board.blankIndex);
    parentBranches[0] = encodeBranch(0, this.heuristic.writeRoot(this.bound), 0);
    this.depth = this.frameStarts[0] = 0;
    this.frameEnds[0] = 1;
  }

  /** Continues to the end of the iteration or of the slice. Returns whether the search has ended. */
  private searchUntil(sliceEnd: number): boolean {
    const { heuristic, automaton, frameStarts, frameEnds, bound } = this;
    let { depth } = this;
    while (depth >= 0 && this.expanded < sliceEnd) {
      const start = frameStarts[depth];
      const end = frameEnds[depth];
      if (start === end) depth--;
      else if (depth === bound) {
        if (this.visitLeaf(frameStarts[depth]++)) return true;
      } else {
        // Past half of the stack, groups of one node leave enough space for any depth.
        const groupEnd = Math.min(end, start + (end < MAX_NODE_COUNT / 2 ? GROUP_SIZE : 1));
        if (!this.chargeNodes(groupEnd - start)) return true;
        frameStarts[depth++] = groupEnd;
        frameStarts[depth] = end;
        frameEnds[depth] = heuristic.pushChildren(listBranches(automaton, start, groupEnd), end);
      }
    }
    this.depth = depth;
    return false;
  }

  /** Records a node at the bound if it is the goal. Returns whether the search has ended. */
  private visitLeaf(node: number): boolean {
    const { board, goal } = this.position;
    const { solutions } = this.options;
    const moves = formatMoves(getPathTo(node));
    if (!isSameBoard(applyMoves(board, moves).end, goal)) return false;
    this.solution ??= moves;
    // There may be millions of solutions, so each of their moves counts as a node.
    if (!solutions || !this.chargeNodes(moves.length)) return true;
    solutions.add(moves);
    return false;
  }

  /** Returns whether `count` more nodes are within `maxNodes`. If not, the search has no solution. */
  private chargeNodes(count: number): boolean {
    if (this.expanded + count > this.options.maxNodes) {
      this.solution = undefined;
      return false;
    }
    this.expanded += count;
    return true;
  }
}

/** Fills `BRANCHES` with the moves that the automaton allows from some nodes. Returns their number. */
function listBranches(automaton: Automaton, start: number, end: number): number {
  const { parentBranches, automatonStates } = STACK.value;
  let count = 0;
  for (let node = start; node < end; node++) {
    const parentBranch = parentBranches[node];
    const state = getNextState(
      automaton,
      automatonStates[getNode(parentBranch)],
      getMove(parentBranch),
    );
    automatonStates[node] = state;
    const firstBranch = encodeBranch(node, getSlack(parentBranch), getFirstEdge(state));
    count = appendBranch(firstBranch, state, 0, count);
    count = appendBranch(firstBranch, state, 1, count);
    count = appendBranch(firstBranch, state, 2, count);
    count = appendBranch(firstBranch, state, 3, count);
  }
  return count;
}

/** A branchless append: a pruned move is written too, and the next one overwrites it. */
function appendBranch(firstBranch: number, state: number, move: number, count: number): number {
  BRANCHES[count] = firstBranch | move;
  return (count + isMoveAllowed(state, move)) | 0;
}
