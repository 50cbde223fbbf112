import type { Command } from "commander";
import { quote, SlidebaseError } from "../puzzle/error.ts";
import { SETTING_DOCS } from "../queries/setting-docs.ts";
import {
  getSettingSchema,
  parseSettings,
  SETTING_NAMES,
  type SettingName,
  type Settings,
} from "../queries/settings.ts";

export const createUsageError = (message: string) => new SlidebaseError("bad-parameter", message);

/** Adds a flag for each setting. That of a boolean setting needs no value. */
export function addSettingFlags(command: Command, names: readonly SettingName[]): Command {
  for (const name of names) {
    const value = getSettingSchema(name).type === "boolean" ? "[true|false]" : "<value>";
    command.option(`--${name} ${value}`, SETTING_DOCS[name].description);
  }
  return command;
}

/** Gives each bare boolean setting its value, so that it does not take the board that follows. */
export const normalizeArguments = (args: readonly string[]): string[] =>
  args.map((arg, index) => {
    const name = SETTING_NAMES.find((name) => arg === `--${name}`);
    const isBoolean = name && getSettingSchema(name).type === "boolean";
    return isBoolean && !/^(true|false)$/i.test(args[index + 1]) ? `${arg}=true` : arg;
  });

/** Makes a flag that is repeated with another value an error, in `command` and its subcommands. */
export function rejectConflictingFlags(command: Command): Command {
  for (const option of command.options.filter((option) => !option.isBoolean())) {
    option.argParser((value: string, previous?: string) => {
      if (previous === undefined || previous === value) return value;
      throw createUsageError(
        `${option.long} is given twice, as ${quote(previous)} and as ${quote(value)}.`,
      );
    });
  }
  for (const subcommand of command.commands) rejectConflictingFlags(subcommand);
  return command;
}

export function parseSettingFlags(flags: object): Settings {
  const entries = Object.entries(flags).filter(([name]) =>
    SETTING_NAMES.includes(name as SettingName),
  );
  return parseSettings(Object.fromEntries(entries), SETTING_NAMES);
}

export function parseIntegerFlag(name: string, text: string, min: number, max: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw createUsageError(`${name} must be an integer from ${min} to ${max}, not ${quote(text)}.`);
}

const MAX_JOB_COUNT = 256;

export const parseJobCount = ({ jobs }: { jobs?: string }): number | undefined =>
  jobs === undefined ? undefined : parseIntegerFlag("jobs", jobs, 1, MAX_JOB_COUNT);
