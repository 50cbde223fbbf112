import { Hono } from "hono/tiny";
import manifest from "../../package.json" with { type: "json" };
import { parseBoard } from "../notation/parse-board.ts";
import { parsePosition } from "../notation/parse-position.ts";
import { SlidebaseError } from "../puzzle/error.ts";
import { checkMoves } from "../queries/check-moves.ts";
import { runRank, runUnrank } from "../queries/rank.ts";
import type { SolveAnswer } from "../queries/results.ts";
import { parseScrambleInput } from "../queries/scramble.ts";
import { parseSettings, QUERY_PARAMETERS } from "../queries/settings.ts";
import { lookupSolution } from "../queries/solve.ts";
import { renderBoardSvg, renderSolutionSvg } from "../render/svg.ts";
import { formatSolutionLine } from "../render/terminal.ts";
import { generateSeed } from "../util/random.ts";
import { serveBatch } from "./batch.ts";
import type { Env } from "./env.ts";
import type { Isolate } from "./isolate.ts";
import { executeQuery } from "./pipeline.ts";
import { sendProblem } from "./problem.ts";
import { getQueryParameters, parseBoardRequest } from "./request.ts";
import {
  type Provenance,
  SVG_TYPE,
  sendBody,
  sendJson,
  sendPreflight,
  TEXT_TYPE,
} from "./response.ts";

/** The rest of the path, including slashes and line ends. It may be absent. */
const BOARD = ":board{[^]*}?";

/** The routes. Each translates between HTTP and a query. */
export function createApp(isolate: Isolate): Hono<{ Bindings: Env }> {
  const app = new Hono<{ Bindings: Env }>();

  app.get(`/v1/solve/${BOARD}`, (c): Response | Promise<Response> => {
    const { board, extension, parameters } = parseBoardRequest(c, [".txt", ".svg"]);
    const isSvg = extension === ".svg";
    const settings = parseSettings(
      parameters,
      isSvg ? [...QUERY_PARAMETERS.solve, "theme"] : QUERY_PARAMETERS.solve,
    );
    if (isSvg) settings.optimal ??= "try";
    const position = parsePosition(board, settings);
    const sendResult = (result: SolveAnswer, provenance: Provenance) => {
      if (isSvg)
        return sendBody(
          c,
          renderSolutionSvg(position, result, settings.theme),
          SVG_TYPE,
          provenance,
        );
      if (extension) return sendBody(c, `${formatSolutionLine(result)}\n`, TEXT_TYPE, provenance);
      return sendJson(c, result, provenance);
    };
    // The fast path creates no promise.
    const result = lookupSolution(position, settings, isolate.cache);
    if (result) return sendResult(result, { source: result.solvable ? "memory" : undefined });
    return executeQuery(c, isolate, "solve", position, settings).then((executed) =>
      sendResult(...executed),
    );
  });

  app.get(`/v1/analyze/${BOARD}`, async (c) => {
    const { board, parameters } = parseBoardRequest(c);
    const settings = parseSettings(parameters, QUERY_PARAMETERS.analyze);
    return sendJson(
      c,
      ...(await executeQuery(c, isolate, "analyze", parsePosition(board, settings), settings)),
    );
  });

  app.get(`/v1/verify/${BOARD}`, async (c) => {
    const { board, parameters } = parseBoardRequest(c);
    const settings = parseSettings(parameters, ["moves", ...QUERY_PARAMETERS.verify]);
    const position = parsePosition(board, settings);
    const input = { ...position, moveCheck: checkMoves(position, settings.moves, settings) };
    return sendJson(c, ...(await executeQuery(c, isolate, "verify", input, settings)));
  });

  for (const queryName of ["solve", "analyze", "verify"] as const) {
    app.post(`/v1/${queryName}`, (c) => serveBatch(c, isolate, queryName));
  }

  app.get("/v1/scramble", async (c) => {
    const settings = parseSettings(getQueryParameters(c), QUERY_PARAMETERS.scramble);
    const isUnseeded = settings.seed === undefined;
    // The seed is part of the job, so that unseeded requests share no search and no cache entry.
    settings.seed ??= generateSeed();
    const [result, { source, isVolatile }] = await executeQuery(
      c,
      isolate,
      "scramble",
      parseScrambleInput(settings),
      settings,
    );
    return sendJson(c, result, { source, isVolatile: isVolatile || isUnseeded });
  });

  app.get(`/v1/rank/${BOARD}`, (c) => {
    const { board, parameters } = parseBoardRequest(c);
    return sendJson(
      c,
      runRank(parseBoard(board, parseSettings(parameters, QUERY_PARAMETERS.rank))),
    );
  });

  app.get("/v1/unrank/:rank?", (c) =>
    sendJson(
      c,
      runUnrank(c.req.param("rank"), parseSettings(getQueryParameters(c), QUERY_PARAMETERS.unrank)),
    ),
  );

  app.get(`/v1/board/${BOARD}`, (c) => {
    const { board, parameters } = parseBoardRequest(c, [".svg"]);
    const settings = parseSettings(parameters, QUERY_PARAMETERS.draw);
    return sendBody(c, renderBoardSvg(parsePosition(board, settings), settings.theme), SVG_TYPE);
  });

  app.get("/health", (c) =>
    sendJson(c, { status: "ok", version: manifest.version }, { isVolatile: true }),
  );

  app.options("/v1/*", sendPreflight);

  app.notFound(() => {
    throw new SlidebaseError("not-found", "No such route. /openapi.json lists all routes.");
  });

  return app.onError(sendProblem);
}
