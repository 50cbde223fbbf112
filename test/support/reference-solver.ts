// An unoptimized solver that shares no code with src/: the reference for tests, and the baseline of
// the benchmarks. A board is an array of rows, with 0 for the blank.

/** Each move's letter, and what it adds to the blank's row and column. */
const MOVE_OFFSETS = [
  ["d", 1, 0],
  ["l", 0, -1],
  ["r", 0, 1],
  ["u", -1, 0],
];

export const getBoardKey = (board) => board.join("/");

export const toRows = (cells, cols) =>
  Array.from({ length: cells.length / cols }, (_, row) =>
    cells.slice(row * cols, (row + 1) * cols),
  );

export const createLastGoal = (rows, cols) =>
  toRows([...Array.from({ length: rows * cols - 1 }, (_, index) => index + 1), 0], cols);

/** The canonical format. */
export function formatRows(board) {
  const text = getBoardKey(board).replace(/\b0\b/, "x");
  return board.length === 3 && board[0].length === 3 ? text.replace(/\W/g, "") : text;
}

/** The tile's [row, column]. */
function findTile(board, tile) {
  const row = board.findIndex((cells) => cells.includes(tile));
  return [row, board[row].indexOf(tile)];
}

/** The legal moves in lexicographic order, each as [letter, resulting board]. */
export function listNextRows(board) {
  const [row, col] = findTile(board, 0);
  return MOVE_OFFSETS.filter(([, down, right]) => board[row + down]?.[col + right]).map(
    ([letter, down, right]) => {
      const next = board.map((cells) => [...cells]);
      next[row][col] = board[row + down][col + right];
      next[row + down][col + right] = 0;
      return [letter, next];
    },
  );
}

/** The legal multi-tile moves by letter and then by length, each as [letters, resulting board]. */
export function listNextRuns(board) {
  const [blankRow, blankCol] = findTile(board, 0);
  const runs = [];
  for (const [letter, down, right] of MOVE_OFFSETS) {
    let [row, col, next, letters] = [blankRow, blankCol, board, ""];
    for (; board[row + down]?.[col + right]; row += down, col += right) {
      next = next.map((cells) => [...cells]);
      next[row][col] = board[row + down][col + right];
      next[row + down][col + right] = 0;
      letters += letter;
      runs.push([letters, next]);
    }
  }
  return runs;
}

/** The length of `moves` in the multi-tile metric. */
export const countRuns = (moves) =>
  [...moves].filter((move, index) => move !== moves[index - 1]).length;

/** Throws on an illegal move. */
export const applyToRows = (board, moves) =>
  [...moves].reduce(
    (current, move) => listNextRows(current).find(([letter]) => letter === move)[1],
    board,
  );

/**
 * Breadth-first search. Maps the key of every solvable board to `{ board, distance, moves }`, where
 * `moves` always takes the first of `listSuccessors` that reduces the distance.
 */
export function enumerateStates(goal, listSuccessors = listNextRows) {
  const states = new Map([[getBoardKey(goal), { board: goal, distance: 0 }]]);
  for (const state of states.values()) {
    for (const [letters, board] of listSuccessors(state.board)) {
      const visited = states.get(getBoardKey(board));
      if (!visited) states.set(getBoardKey(board), { board, distance: state.distance + 1 });
      else if (visited.distance < state.distance) state.moves ??= letters + visited.moves;
    }
    state.moves ??= "";
  }
  return states;
}

/** The first `limit` optimal solutions of a solvable board, by IDA* with Manhattan distance. */
export function findOptimalSolutions(start, goal, limit = Infinity) {
  const board = start.map((cells) => [...cells]);
  const goalPositions = [];
  for (const tile of goal.flat()) goalPositions[tile] = findTile(goal, tile);
  const getDistance = (tile, row, col) =>
    Math.abs(row - goalPositions[tile][0]) + Math.abs(col - goalPositions[tile][1]);
  const solutions = [];

  function visitNode(row, col, heuristic, remainingDepth, path, previousMove) {
    if (heuristic > remainingDepth || solutions.length >= limit) return;
    if (remainingDepth === 0) solutions.push(path);
    for (const [move, [letter, down, right]] of MOVE_OFFSETS.entries()) {
      const tile = board[row + down]?.[col + right];
      if (!tile || move + previousMove === 3) continue;
      const delta = getDistance(tile, row, col) - getDistance(tile, row + down, col + right);
      board[row][col] = tile;
      visitNode(
        row + down,
        col + right,
        heuristic + delta,
        remainingDepth - 1,
        path + letter,
        move,
      );
      board[row + down][col + right] = tile;
    }
  }

  const heuristic = HEURISTICS.manhattan(start, goal);
  for (let bound = heuristic; solutions.length === 0; bound += 2)
    visitNode(...findTile(start, 0), heuristic, bound, "");
  return solutions;
}

/** Sorts the board into the goal by swaps, whose number must have the parity of the blank's path. */
export function canReach(board, goal) {
  const cells = board.flat();
  let swapCount = 0;
  for (const [cell, tile] of goal.flat().entries()) {
    if (cells[cell] === tile) continue;
    cells[cells.indexOf(tile)] = cells[cell];
    cells[cell] = tile;
    swapCount++;
  }
  return sumValues([swapCount, ...findTile(board, 0), ...findTile(goal, 0)]) % 2 === 0;
}

const sumValues = (values) => values.reduce((sum, value) => sum + value, 0);

const listTileDistances = (board, goal) =>
  board.flatMap((cells, row) =>
    cells.map((tile, col) => {
      const [goalRow, goalCol] = findTile(goal, tile);
      return tile && Math.abs(row - goalRow) + Math.abs(col - goalCol);
    }),
  );

const transposeRows = (board) => board[0].map((_, col) => board.map((cells) => cells[col]));

/** The fewest tiles that must leave their goal row, so that the others in it are in order. */
function countRowConflicts(board, goal) {
  const counts = board.map((cells, row) => {
    const goalCols = cells
      .map((tile) => (tile ? goal[row].indexOf(tile) : -1))
      .filter((col) => col >= 0);
    // For each tile, the length of the longest increasing subsequence that ends with it.
    const lengths = [];
    for (const col of goalCols)
      lengths.push(1 + Math.max(0, ...lengths.filter((_, index) => goalCols[index] < col)));
    return goalCols.length - Math.max(0, ...lengths);
  });
  return sumValues(counts);
}

/** Admissible heuristics, each a function of a board and its goal. */
export const HEURISTICS = {
  misplaced: (board, goal) => listTileDistances(board, goal).filter(Boolean).length,
  manhattan: (board, goal) => sumValues(listTileDistances(board, goal)),
  linearConflict: (board, goal) =>
    HEURISTICS.manhattan(board, goal) +
    2 * countRowConflicts(board, goal) +
    2 * countRowConflicts(transposeRows(board), transposeRows(goal)),
};

/**
 * The number of states that A* with a closed set expands, the goal included. Among open nodes
 * `{ depth, isGoal, sequence }` of equal g + h, it takes the one with the least `getPriority`.
 */
export function countAStarExpansions(start, goal, heuristic, getPriority) {
  const closed = new Set();
  const openByEstimate = [];
  let sequence = 0;
  function addNode(board, depth) {
    const isGoal = getBoardKey(board) === getBoardKey(goal);
    const priority = getPriority({ depth, isGoal, sequence: sequence++ });
    const estimate = depth + heuristic(board, goal);
    openByEstimate[estimate] ??= [];
    // Each bucket is sorted by descending priority.
    const bucket = openByEstimate[estimate];
    const index = bucket.findLastIndex((node) => node.priority >= priority) + 1;
    bucket.splice(index, 0, { board, depth, isGoal, priority });
  }

  addNode(start, 0);
  for (;;) {
    const node = openByEstimate.find((bucket) => bucket?.length > 0)?.pop();
    if (!node) return closed.size;
    if (closed.has(getBoardKey(node.board))) continue;
    closed.add(getBoardKey(node.board));
    if (node.isGoal) return closed.size;
    for (const [, next] of listNextRows(node.board)) {
      if (!closed.has(getBoardKey(next))) addNode(next, node.depth + 1);
    }
  }
}
