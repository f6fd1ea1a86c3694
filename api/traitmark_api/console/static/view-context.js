// The state of the displayed view: its URL parameters, its requests, and the refresh that keeps it current.

import { fetchJson } from "./api.js";
import { buildUrl } from "./urls.js";

const IDLE_REFRESH_MILLISECONDS = 4000;
const PENDING_REFRESH_MILLISECONDS = 1000;

export class ViewContext {
  #abortController = new AbortController();
  #callbacks = [];
  #lastRefresh = Promise.resolve();
  #timer;

  constructor(name, params) {
    this.name = name;
    this.params = params;
    this.signal = this.#abortController.signal;
    const listenerOptions = { signal: this.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh(), listenerOptions);
    addEventListener("focus", () => this.refresh(), listenerOptions);
  }

  get url() {
    return buildUrl(this.name, this.params);
  }

  /** A GET that is aborted when the user leaves the view. */
  fetchJson(path, query) {
    return fetchJson(path, { query, signal: this.signal });
  }

  /** Calls `callback` now and on each refresh. It returns true while results are pending, for a shorter interval. */
  async watch(callback) {
    const isPending = await callback();
    this.#callbacks.push(callback);
    this.#scheduleRefresh(isPending);
  }

  /** Calls `callback(value)` now, and on each refresh at which `getValue()` has changed. */
  watchValue(getValue, callback) {
    let loadedValue = Symbol("unloaded");
    return this.watch(async () => {
      const value = getValue();
      if (value === loadedValue) return;
      await callback(value);
      loadedValue = value;
    });
  }

  /** Refreshes run one at a time, so that an earlier response never replaces a later one. */
  refresh() {
    this.#lastRefresh = this.#lastRefresh.then(() => this.#runCallbacks());
    return this.#lastRefresh;
  }

  /** Changes URL parameters without a history entry, and returns to the first page of a list. */
  updateParams(changes) {
    this.params = { ...this.params, after: null, ...changes };
    history.replaceState(null, "", this.url);
    return this.refresh();
  }

  dispose() {
    this.#abortController.abort();
    showRefreshError("");
  }

  async #runCallbacks() {
    if (this.signal.aborted) return;
    const outcomes = await Promise.allSettled(this.#callbacks.map((callback) => callback()));
    if (this.signal.aborted) return;
    const error = outcomes.find(({ status }) => status === "rejected")?.reason;
    showRefreshError(error ? `This page may be out of date. ${error.message}` : "");
    this.#scheduleRefresh(outcomes.some(({ value }) => value === true));
  }

  #scheduleRefresh(isPending) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => document.hidden || this.refresh(), isPending ? PENDING_REFRESH_MILLISECONDS : IDLE_REFRESH_MILLISECONDS);
  }
}

function showRefreshError(message) {
  const element = document.querySelector("#refresh-error");
  if (element.textContent !== message) element.textContent = message; // a screen reader announces each write
}
