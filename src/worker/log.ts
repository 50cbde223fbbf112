/** Logs one JSON object, whose fields Workers Logs indexes. */
export const logEvent = (level: "info" | "warn" | "error", event: string, fields: object): void =>
  console[level]({ event, ...fields });

/** Calls a service that a request can do without. A failure is logged, and gives `undefined`. */
export async function callOptionalService<Value>(
  service: "cache" | "limiter" | "solver",
  call: () => Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await call();
  } catch (error) {
    logEvent("warn", `${service}_failed`, { error: String(error) });
    return undefined;
  }
}
