import { SlidingPuzzle } from "./element/index.ts";

SlidingPuzzle.defaultApi = import.meta.url.replace(/[^/]*$/, "");
