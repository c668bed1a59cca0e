// @ts-check

/** @import { Details } from "./protocol.js" */

/** A request that failed. `reason` is one of the protocol's, or `offline`, or `closed`. */
export class Refusal extends Error {
  /**
   * @param {string} reason
   * @param {string} message
   * @param {Omit<Details, "reason">} [details]
   */
  constructor(reason, message, { candidates = [], diagnostics = [] } = {}) {
    super(message);
    this.name = "Refusal";
    this.reason = reason;
    /** The options that an ambiguous move may mean. */
    this.candidates = candidates;
    /** The faults of a pack. */
    this.diagnostics = diagnostics;
  }
}

/**
 * @param {unknown} error
 * @param {...string} reasons
 */
export const isRefusal = (error, ...reasons) => error instanceof Refusal && reasons.includes(error.reason);
