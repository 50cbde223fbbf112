import type { RejectionReason } from "../puzzle/error.ts";
import type { Config } from "./env.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Long searches stop at this fraction of the daily quota. The rest is the reserve for short ones. */
const LONG_SEARCH_FRACTION = 0.8;

const CLIENT_BUDGETS_PER_MINUTE = 10;

/** At the default settings, one client then cannot use up the reserve in a whole day. */
const CLIENT_BUDGETS_PER_MINUTE_IN_RESERVE = 1;

/** About thirty 4x4 searches. A restart forfeits the unused part of a block. */
const MAX_BLOCK_SIZE = 3_000_000;
const MIN_BLOCKS_PER_DAY = 100;

/**
 * The stored usage. Version 1 has the same `day` and `spentToday`, and two fields with per-client
 * usage, which are ignored and dropped at the next write.
 */
export interface UsageRecord {
  readonly version: 1 | 2;
  /** Days since 1970, in UTC. */
  readonly day: number;
  /** In nodes, including those that are prepaid. */
  readonly spentToday: number;
}

export interface UsageStorage {
  read(): UsageRecord | undefined;
  write(record: UsageRecord): void;
}

export type Limits = Pick<Config, "searchBudget" | "dailyBudget">;

export const getSecondsUntilReset = (): number =>
  Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 1000);

/** A Solver's usage: today's, which is prepaid in storage, and each client's in this minute. */
export class Quota {
  readonly #storage: UsageStorage;
  readonly #usageByClient = new Map<string, number>();
  #minute = 0;
  #day: number;
  #usage: number;
  #prepaid: number;

  constructor(storage: UsageStorage) {
    const record = storage.read();
    this.#storage = storage;
    this.#day = record?.day ?? 0;
    this.#usage = this.#prepaid = record?.spentToday ?? 0;
  }

  /** Why `client` may not run another time slice, if it may not. */
  check(
    client: string,
    isLong: boolean,
    { searchBudget, dailyBudget }: Limits,
  ): RejectionReason | undefined {
    this.#expireUsage();
    const clientBudgets = (this.#usageByClient.get(client) ?? 0) / searchBudget;
    const isInReserve = this.#usage >= LONG_SEARCH_FRACTION * dailyBudget;
    const mayUseReserve = !isLong && clientBudgets < CLIENT_BUDGETS_PER_MINUTE_IN_RESERVE;
    if (this.#usage >= dailyBudget || (isInReserve && !mayUseReserve))
      return "daily-quota-exceeded";
    return clientBudgets >= CLIENT_BUDGETS_PER_MINUTE ? "rate-limited" : undefined;
  }

  /** Records usage. The stored amount always covers it, so a restart never refills the quota. */
  charge(client: string, cost: number, { dailyBudget }: Limits): void {
    this.#usage += cost;
    this.#usageByClient.set(client, (this.#usageByClient.get(client) ?? 0) + cost);
    if (this.#usage <= this.#prepaid) return;
    const spentToday = this.#usage + Math.min(MAX_BLOCK_SIZE, dailyBudget / MIN_BLOCKS_PER_DAY);
    this.#storage.write({ version: 2, day: this.#day, spentToday });
    this.#prepaid = spentToday;
  }

  #expireUsage(): void {
    const now = Date.now();
    const [minute, day] = [Math.floor(now / MINUTE_MS), Math.floor(now / DAY_MS)];
    if (minute !== this.#minute) this.#usageByClient.clear();
    this.#minute = minute;
    if (day <= this.#day) return;
    this.#day = day;
    this.#usage = this.#prepaid = 0;
  }
}
