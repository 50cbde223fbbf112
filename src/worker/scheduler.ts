// Runs metered searches on one thread, a time slice at a time.
//
// There is no background loop, since a Worker may be stopped once its requests have ended. Instead
// one waiting request at a time holds a lease, and runs the slices of all searches until its own ends.

import type { RejectionReason } from "../puzzle/error.ts";
import type { Context } from "../queries/context.ts";
import type { Task } from "../util/task.ts";
import { runWithTimeout, sleep } from "../util/timers.ts";
import type { Limits, Quota } from "./quota.ts";

/** A search is short until it has used this fraction of its budget, and long after that. */
const SHORT_FRACTION = 1 / 16;

/** One runs, and the others wait. */
const MAX_LONG_COUNT = 4;

/** Queued searches take memory and time, so these bound the queue. */
const MAX_SEARCH_COUNT = 256;
const MAX_BOARD_COUNT = 20_000;

// A request may be killed at any `await`, so whatever depends on one expires.
const LEASE_MS = 1000;
const MAX_BLOCKED_MS = 15_000;
const POLL_INTERVAL_MS = 5;

export interface SearchRequest<Result> {
  /** Concurrent requests with the same key share one search. */
  readonly key?: string;
  readonly client: string;
  /** Whether the search is long from the start. */
  readonly isLong: boolean;
  readonly boardCount: number;
  readonly limits: Limits;
  readonly task: Task<Result>;
  /** The context of `task`, which measures its cost. */
  readonly context: Context;
  /** Keeps the I/O of `task` alive, if the request that started it ends first. */
  waitUntil(work: Promise<unknown>): void;
}

interface Search {
  readonly request: SearchRequest<unknown>;
  /** Those that wait for it. The first that is within its quota is charged. */
  readonly clients: Set<string>;
  chargedCost: number;
  /** While it waits for I/O, the time at which it is resumed regardless. */
  blockedUntil: number;
  /** Returns its result or throws its error, once it has ended. */
  getResult?: () => unknown;
}

export class Scheduler {
  readonly #quota?: Quota;
  /** In order of arrival. */
  readonly #searches = new Set<Search>();
  readonly #longSearches = new Set<Search>();
  /** A callback for each request that waits and does not hold the lease. */
  readonly #waiters = new Set<() => void>();
  #leaseExpiresAt = 0;

  constructor(quota?: Quota) {
    this.#quota = quota;
  }

  /** Resolves to the task's result, or to the reason why the search was rejected. */
  async run<Result extends object>(
    request: SearchRequest<Result>,
  ): Promise<Result | RejectionReason> {
    const search = this.#findShared(request) ?? this.#admit(request);
    search.clients.add(request.client);
    while (!search.getResult) {
      if (Date.now() < this.#leaseExpiresAt) await this.#waitForEnd();
      else await this.#runUntilEnd(search);
    }
    return search.getResult() as Result | RejectionReason;
  }

  #findShared({ key }: SearchRequest<unknown>): Search | undefined {
    return key === undefined
      ? undefined
      : this.#searches.values().find(({ request }) => request.key === key);
  }

  #admit(request: SearchRequest<unknown>): Search {
    const search: Search = { request, clients: new Set(), chargedCost: 0, blockedUntil: 0 };
    this.#searches.add(search);
    const boardCount = this.#searches
      .values()
      .reduce((sum, { request }) => sum + request.boardCount, 0);
    const isFull = this.#searches.size > MAX_SEARCH_COUNT || boardCount > MAX_BOARD_COUNT;
    const reason =
      this.#quota?.check(request.client, request.isLong, request.limits) ??
      (isFull && "solver-unavailable");
    if (reason) this.#end(search, () => reason);
    else if (request.isLong) this.#demote(search);
    return search;
  }

  #demote(search: Search): void {
    if (this.#longSearches.size < MAX_LONG_COUNT) this.#longSearches.add(search);
    else this.#end(search, () => "solver-unavailable");
  }

  #end(search: Search, getResult: () => unknown): void {
    search.getResult = getResult;
    this.#searches.delete(search);
    this.#longSearches.delete(search);
    this.#wakeWaiters();
  }

  #wakeWaiters(): void {
    for (const wake of this.#waiters) wake();
    this.#waiters.clear();
  }

  /** Waits until any search ends or the lease may have expired. Each request has its own promise. */
  async #waitForEnd(): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#waiters.add(resolve);
    await runWithTimeout(LEASE_MS, promise).catch(() => this.#waiters.delete(resolve));
  }

  async #runUntilEnd(ownSearch: Search): Promise<void> {
    for (let isIdle = false; !ownSearch.getResult;) {
      this.#leaseExpiresAt = Date.now() + LEASE_MS;
      // A timer, unlike a resolved promise, lets the runtime deliver new requests and send replies.
      await sleep(isIdle ? POLL_INTERVAL_MS : 0);
      const search = this.#pickNext();
      isIdle = !search;
      if (search) this.#runSlice(search);
    }
    this.#leaseExpiresAt = 0;
    this.#wakeWaiters();
  }

  /** Least attained service among the short searches, and else the first long one. */
  #pickNext(): Search | undefined {
    const now = Date.now();
    const getCost = ({ request }: Search) => request.context.budget.spent;
    let next: Search | undefined;
    for (const search of this.#searches) {
      if (this.#longSearches.has(search) || now < search.blockedUntil) continue;
      if (!next || getCost(search) < getCost(next)) next = search;
    }
    const [firstLong] = this.#longSearches;
    return next ?? (firstLong && now >= firstLong.blockedUntil ? firstLong : undefined);
  }

  #runSlice(search: Search): void {
    const { task, context, limits, waitUntil } = search.request;
    const isLong = this.#longSearches.has(search);
    const checkQuota = (client: string) => this.#quota?.check(client, isLong, limits);
    const payer = search.clients.values().find((client) => !checkQuota(client));
    if (payer === undefined) {
      const reason = checkQuota(search.request.client);
      this.#end(search, () => reason);
      return;
    }
    try {
      const step = task.next();
      // Loading a table takes up to about a node's time for each byte, but does not make a search long.
      const cost = context.budget.spent + Math.min(context.tables.loadedBytes, limits.searchBudget);
      this.#quota?.charge(payer, cost - search.chargedCost, limits);
      search.chargedCost = cost;
      if (step.done) this.#end(search, () => step.value);
      else if (step.value instanceof Promise) {
        search.blockedUntil = Date.now() + MAX_BLOCKED_MS;
        waitUntil(step.value.finally(() => (search.blockedUntil = 0)));
      } else if (!isLong && context.budget.spent >= SHORT_FRACTION * limits.searchBudget) {
        this.#demote(search);
      }
    } catch (error) {
      this.#end(search, () => {
        throw error;
      });
    }
  }
}
