import type { Methods, Update } from "./studio-types.js";

/** What every part of the page gets. */
export type Studio = {
  /** The latest of each part that an update has had. */
  state: Required<Omit<Update, "problem">>;
  /** It reports a refusal itself, and then gives nothing. */
  act<M extends keyof Methods>(method: M, params?: Methods[M]["params"]): Promise<Methods[M]["result"] | undefined>;
  draw(): void;
};
