import { scramble } from "../../../src/index.ts";

/** A 4x4 board that unmetered search solves suboptimally, and metered search proves quickly. */
export const HARD = { board: "1,3,2,5/10,9,15,6/8,14,13,11/12,4,7,x", goal: "first", distance: 42 };

export const FIVE_BY_FIVE = scramble({ size: 5, seed: "a" });

export const getDailyBoard = () => scramble({ seed: new Date().toISOString().slice(0, 10) }).board;
