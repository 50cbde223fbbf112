// The baseline for HTTP: the same route and the same response body, with no solver and no headers.

import { Hono } from "hono";

const RESULT = {
  board: "23415x768",
  goal: "12345678x",
  size: "3x3",
  solvable: true,
  length: 19,
  moves: "dlurullddrurdllurdr",
  tiles: [8, 6, 5, 8, 4, 3, 2, 1, 7, 5, 8, 4, 6, 8, 5, 7, 4, 5, 8],
  optimal: true,
  method: "table",
};

export default new Hono().get("/v1/solve/:board", (c) => c.json(RESULT));
