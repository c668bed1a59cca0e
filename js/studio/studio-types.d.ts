import type { Catalogue, Diagnostic, Update, View } from "./client/protocol.js";

export type Link = { file: string; line: number };
export type Fault = Diagnostic & { excerpt: string; card: string | null };
export type Pack = {
  path: string;
  id: string | null;
  is_broken: boolean;
  faults: Fault[];
  own: Record<string, Link>;
  edited: string[];
  catalogue: Catalogue | null;
};
export type Step = { text: string; by: string; told: string[] | null; was: string[] | null };
export type Table = {
  title: string;
  view: View | null;
  /** Until the first move: the table as it was set, which is what a change then goes into. */
  start: View | null;
  /** If its scenario has further packs. */
  catalogue: Catalogue | null;
  phase: string;
  turn: string | null;
  bots: Record<string, string>;
  /** The first stands for the table itself, whose number is -1. */
  steps: Step[];
  stop: { step: number; message: string; hint: string } | null;
  /** Null unless the pack was saved since the last step. */
  differences: { player: string | null; key: string; was: string; now: string }[] | null;
  can_undo: boolean;
  can_redo: boolean;
};
export type Result = { name: string; faults: Fault[]; opens: boolean; is_asked_for: boolean };
export type Study = { card: string | null; stage: string; share: number; is_done: boolean; problem: string | null };
export type State = {
  pack: Pack | null;
  table: Table | null;
  scenarios: Result[] | null;
  study: Study | null;
  practice: Update["practice"];
};

/** What every part of the page gets. `act` reports a refusal itself, and then gives nothing. */
export type Studio = { state: State; act(method: string, params?: object): Promise<any>; draw(): void };
