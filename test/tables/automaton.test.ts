import { expect, test } from "vitest";
import { getSize } from "../../src/puzzle/size.ts";
import {
  buildAutomaton,
  getEntryState,
  getInversePruningAutomaton,
  getNextState,
  isMoveAllowed,
} from "../../src/tables/automaton.ts";
import { finishComputation } from "../../src/util/task.ts";
import { applyToRows, getBoardKey, listNextRows } from "../support/reference-solver.ts";
import { SeededRandom } from "../support/seeded-random.ts";

/** The move strings of up to `maxLength` that the automaton accepts. */
function listAcceptedPaths(automaton, blankIndex, maxLength) {
  const listPaths = (state, remainingLength) => [
    "",
    ...[..."dlru"].flatMap((letter, move) =>
      remainingLength > 0 && isMoveAllowed(state, move)
        ? listPaths(getNextState(automaton, state, move), remainingLength - 1).map(
            (rest) => letter + rest,
          )
        : [],
    ),
  ];
  return listPaths(getNextState(automaton, getEntryState(blankIndex), 0), maxLength);
}

/** The lexicographically smallest optimal path to each board within `maxLength` moves. */
function listCanonicalPaths(start, maxLength) {
  const paths = new Map([[getBoardKey(start), ""]]);
  for (const moves of paths.values()) {
    if (moves.length === maxLength) break;
    for (const [letter, next] of listNextRows(applyToRows(start, moves))) {
      if (!paths.has(getBoardKey(next))) paths.set(getBoardKey(next), moves + letter);
    }
  }
  return [...paths.values()];
}

const AUTOMATON = finishComputation(buildAutomaton(getSize(4, 4), 8));

test.each([0, 2, 5, 15])(
  "buildAutomaton from cell %i prunes every duplicate up to its depth, and no canonical path",
  (blankIndex) => {
    const start = new SeededRandom(3).sampleRows(4, 4, blankIndex);
    expect(listAcceptedPaths(AUTOMATON, blankIndex, 8).sort()).toEqual(
      listCanonicalPaths(start, 8).sort(),
    );
    const longerPaths = new Set(listAcceptedPaths(AUTOMATON, blankIndex, 11));
    expect(listCanonicalPaths(start, 11).filter((moves) => !longerPaths.has(moves))).toEqual([]);
  },
);

test("getInversePruningAutomaton prunes only the inverse of the previous move", () => {
  const paths = listAcceptedPaths(getInversePruningAutomaton(getSize(2, 2)), 0, 13);
  expect(paths.filter((moves) => moves.length === 13)).toEqual(["druldruldruld", "rdlurdlurdlur"]);
});
