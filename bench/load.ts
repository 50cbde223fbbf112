// Mixed requests at 64 connections, first on healthy bindings and then on failing ones. It throws on a
// 5xx, a wrong answer or memory that grows. `npm run bench:load -- 50000` makes a shorter run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import {
  applyToRows,
  canReach,
  createLastGoal,
  findOptimalSolutions,
  formatRows,
  toRows,
} from "../test/support/reference-solver.ts";
import { generateArray } from "../test/support/seeded-random.ts";
import { countOutcomes } from "./requests.ts";
import { formatDuration, printHeading, printRow, random } from "./timing.ts";
import { createHostOptions, WITH_SOLVER, withMeteredWorker } from "./workers.ts";

const TOTAL_COUNT = Number(process.argv[2] ?? 1_000_000);
/** Memory grows for the first 10,000 requests, until every table is loaded. */
const MIN_INJECTED_COUNT = 30_000;
const CONNECTION_COUNT = 64;
const DISTINCT_REQUEST_COUNT = 20_000;

/** About how many results a run checks against the reference solver, which is slow. */
const CHECK_COUNT = 50_000;

/** Enough for a wide beam and for easy 4x4 boards, and little enough for a run to end. */
const SEARCH_BUDGET = 200_000;

/** The most that memory may grow, in MB, over the second half of a run. */
const MAX_GROWTH_MEGABYTES = 5;

/** A path, a body if it is a batch, and a check of a 200's text. */
function generateRequest() {
  const [rows, cols] =
    random.nextInt(3) > 0 ? [3, 3] : [2 + random.nextInt(9), 2 + random.nextInt(9)];
  const goal =
    random.nextInt(rows * cols === 10 ? 20 : 2) > 0
      ? createLastGoal(rows, cols)
      : random.sampleRows(rows, cols);
  const isEasy = random.nextInt(rows * cols > 10 ? 4 : 2) > 0;
  const board = isEasy ? random.sampleWalk(goal, 14) : random.sampleRows(rows, cols);
  const [text, query] = [formatRows(board), `goal=${formatRows(goal)}`];
  const optimalMoves =
    isEasy || (rows * cols === 9 && canReach(board, goal))
      ? findOptimalSolutions(board, goal, 1)[0]
      : undefined;

  const checkSolution = ({ moves, optimal, lowerBound }) => {
    assert.equal(moves !== undefined, canReach(board, goal));
    if (moves === undefined) return;
    assert.deepEqual(applyToRows(board, moves), goal);
    if (!optimal) assert.ok(lowerBound <= (optimalMoves ?? moves).length);
    else if (optimalMoves !== undefined) assert.equal(moves, optimalMoves);
  };
  const withJson = (check) => (body) => check(JSON.parse(body));
  const checkJsonSolution = withJson(checkSolution);
  const checkBatch = withJson(({ results: [first] }) => first.error || checkSolution(first));
  const checkDistance = withJson((answer) => {
    // If metered search is rejected, `verify` has no distance.
    const isUnknown = answer.distance === null && "solved" in answer && rows * cols > 9;
    if (optimalMoves !== undefined && !isUnknown)
      assert.equal(answer.distance, optimalMoves.length);
  });
  const checkSvg = (body) => assert.match(body, /^<svg.*<\/svg>\n$/);

  const [path, check, body] = random.pick([
    ...generateArray(4, () => [`solve/${text}?${query}`, checkJsonSolution]),
    [`solve/${text}?${query}&optimal=false`, checkJsonSolution],
    [`solve/${text}?${query}&optimal=try`, checkJsonSolution],
    [`solve/${text}?${query}&method=ida`, checkJsonSolution],
    [
      `solve/${text}.txt?${query}`,
      (line) => checkSolution(line === "unsolvable\n" ? {} : { moves: line.trim(), optimal: true }),
    ],
    [`solve/${text}.svg?${query}`, checkSvg],
    [`board/${text}.svg?${query}`, checkSvg],
    [
      `solve/${text}?${query}&metric=mtm`,
      withJson(({ moves }) => checkSolution({ moves, lowerBound: 0 })),
    ],
    [
      `analyze?${query}`,
      withJson(({ results: [first] }) => first.error || checkDistance(JSON.stringify(first))),
      JSON.stringify({ boards: [board] }),
    ],
    [
      `verify?${query}`,
      withJson(({ results: [first] }) =>
        assert.equal(first.correct, optimalMoves !== undefined || !canReach(board, goal)),
      ),
      JSON.stringify({ boards: [{ id: 1, board, moves: optimalMoves ?? "unsolvable" }] }),
    ],
    [`analyze/${text}?${query}`, checkDistance],
    [`verify/${text}?${query}&moves=${optimalMoves ?? "l"}`, checkDistance],
    [
      `scramble?size=${rows}x${cols}&${query}`,
      withJson(({ cells }) => assert.ok(canReach(toRows(cells, cols), goal))),
    ],
    [`rank/${text}`, withJson((answer) => assert.equal(answer.board, text))],
    [`unrank/7?size=${rows}x${cols}`, withJson(({ rank }) => assert.equal(rank, 7))],
    [
      `solve?${query}`,
      checkBatch,
      JSON.stringify({ boards: [board, "oops"], optimal: random.pick([true, "try"]) }),
    ],
  ]);
  const isMalformed = random.nextInt(10) === 0;
  return isMalformed
    ? {
        path: `/v1/${encodeURI(random.mutateText(path)).replaceAll("#", "%23")}`,
        body: body && random.mutateText(body),
      }
    : { path: `/v1/${path}`, body, check };
}

const requests = generateArray(DISTINCT_REQUEST_COUNT, generateRequest);

/** Sends a tenth of a run, and returns how the requests ended and how many answers were checked. */
async function sendRequests(request, count) {
  const outcomes = [];
  let [remainingCount, checkedCount] = [count, 0];
  const runConnection = async () => {
    while (remainingCount-- > 0) {
      const { path, body, check } = random.pick(requests);
      const { status, text } = await request(path, body);
      assert.ok(status < 500, `${path} gave ${status}`);
      outcomes.push(text.includes("solver-unavailable") ? "solver-unavailable" : status);
      if (status !== 200 || !check || random.nextInt(10 * count) >= CHECK_COUNT) continue;
      assert.doesNotThrow(() => check(text), path);
      checkedCount++;
    }
  };
  await Promise.all(generateArray(CONNECTION_COUNT, runConnection));
  return [countOutcomes(outcomes), checkedCount];
}

async function runLoad(name, total, options) {
  printHeading(name, "Time", "Outcomes", "Checked", "Peak memory", "Live memory");
  await withMeteredWorker({ ...options, bindings: { SEARCH_BUDGET } }, async (request, meter) => {
    const liveMegabytes = [];
    for (let tenth = 1; tenth <= 10; tenth++) {
      const { result, elapsedMs, peak } = await meter.watchTotal(() =>
        sendRequests(request, total / 10),
      );
      liveMegabytes[tenth] = await meter.measureLive();
      printRow(
        (tenth * total) / 10,
        formatDuration(elapsedMs),
        ...result,
        `${peak} MB`,
        `${liveMegabytes[tenth]} MB`,
      );
    }
    assert.ok(liveMegabytes[10] <= liveMegabytes[5] + MAX_GROWTH_MEGABYTES, "memory grew");
  });
}

await runLoad("Requests", TOTAL_COUNT, {});
const host = stripTypeScriptTypes(readFileSync("bench/fault-injection.ts", "utf8"));
await runLoad("With injected failures", Math.max(MIN_INJECTED_COUNT, TOTAL_COUNT / 20), {
  ...createHostOptions(host),
  ...WITH_SOLVER,
});
