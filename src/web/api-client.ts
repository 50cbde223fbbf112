export type QueryParameters = Record<string, string | number | undefined>;

const REPORTED_REASONS = [
  "budget-exceeded",
  "search-disabled",
  "daily-quota-exceeded",
  "solver-unavailable",
  "rate-limited",
  "bad-parameter",
] as const;

/**
 * Why a request has no result, or only a fallback. `unreachable` covers network errors, timeouts
 * and every body that is not slidebase's, such as the HTML page of an exhausted Free plan.
 */
export type FailureReason = (typeof REPORTED_REASONS)[number] | "unreachable";

export const parseFailureReason = (value: unknown): FailureReason =>
  REPORTED_REASONS.find((reason) => reason === value) ?? "unreachable";

/** A JSON object that has not been validated. */
export type ResponseBody = Record<string, unknown>;

export type ApiResult<Value> =
  { value: Value; failure?: undefined } | { value?: undefined; failure: FailureReason };

/** An HTTP client for the Worker at `baseUrl`. */
export class ApiClient {
  readonly #baseUrl: string;
  readonly #timeoutMs: number;

  constructor(baseUrl: string, timeoutMs: number) {
    this.#baseUrl = baseUrl.replace(/\/$/, "");
    this.#timeoutMs = timeoutMs;
  }

  getUrl(path: string, parameters: QueryParameters = {}): string {
    return `${this.#baseUrl}/${path}${formatQueryString(parameters)}`;
  }

  /** Never rejects. `parseBody` validates a 200 body, and throws or returns nothing if invalid. */
  async fetchJson<Value>(
    path: string,
    parameters: QueryParameters,
    parseBody: (body: ResponseBody) => Value | undefined,
    signal?: AbortSignal,
  ): Promise<ApiResult<Value>> {
    const timeout = AbortSignal.timeout(this.#timeoutMs);
    try {
      const response = await fetch(this.getUrl(path, parameters), {
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      const body = await response.json();
      const value = response.ok && parseBody(body);
      return value ? { value } : { failure: parseFailureReason(body.reason ?? body.code) };
    } catch {
      return { failure: "unreachable" };
    }
  }
}

/** Leaves commas and slashes unescaped, so that a board in a URL is legible. */
export function formatQueryString(parameters: QueryParameters): string {
  const pairs = Object.entries(parameters).flatMap(([name, value]) =>
    value === undefined
      ? []
      : `${name}=${encodeURIComponent(value).replace(/%2C|%2F/g, decodeURIComponent)}`,
  );
  return pairs.length > 0 ? `?${pairs.join("&")}` : "";
}
