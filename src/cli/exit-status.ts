import type { SlidebaseError } from "../puzzle/error.ts";

export const EXIT_STATUS = { ok: 0, incorrect: 1, badInput: 2, tooHard: 3 } as const;

export type ExitStatus = (typeof EXIT_STATUS)[keyof typeof EXIT_STATUS];

const BY_PRECEDENCE: unknown[] = [EXIT_STATUS.incorrect, EXIT_STATUS.tooHard, EXIT_STATUS.badInput];

export const getErrorStatus = ({ code }: SlidebaseError): ExitStatus =>
  code === "too-hard" ? EXIT_STATUS.tooHard : EXIT_STATUS.badInput;

/** Sets the process's exit status, unless it already has one of higher precedence. */
export function recordExitStatus(status: ExitStatus): void {
  if (BY_PRECEDENCE.indexOf(status) > BY_PRECEDENCE.indexOf(process.exitCode)) {
    process.exitCode = status;
  }
}
