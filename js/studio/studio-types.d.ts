// Generated from schema/ by `npm run types`.

import type {Catalogue, View} from "./client/protocol.js";

export type SandboxTraceResult = TraceLine[];
export type SandboxWhyResult = Explanation[];

export interface Methods {
  "server.ping": {
    params: ServerPingParams;
    result: ServerPingResult;
  };
  "pack.image": {
    params: PackImageParams;
    result: PackImageResult;
  };
  "studio.open": {
    params: StudioOpenParams;
    result: StudioOpenResult;
  };
  "studio.new": {
    params: StudioNewParams;
    result: StudioNewResult;
  };
  "studio.source": {
    params: StudioSourceParams;
    result: StudioSourceResult;
  };
  "studio.keep": {
    params: StudioKeepParams;
    result: StudioKeepResult;
  };
  "studio.study": {
    params: StudioStudyParams;
    result: StudioStudyResult;
  };
  "studio.stop_study": {
    params: StudioStopStudyParams;
    result: StudioStopStudyResult;
  };
  "sandbox.try": {
    params: SandboxTryParams;
    result: SandboxTryResult;
  };
  "sandbox.scenario": {
    params: SandboxScenarioParams;
    result: SandboxScenarioResult;
  };
  "sandbox.move": {
    params: SandboxMoveParams;
    result: SandboxMoveResult;
  };
  "sandbox.set": {
    params: SandboxSetParams;
    result: SandboxSetResult;
  };
  "sandbox.restart": {
    params: SandboxRestartParams;
    result: SandboxRestartResult;
  };
  "sandbox.give": {
    params: SandboxGiveParams;
    result: SandboxGiveResult;
  };
  "sandbox.cut": {
    params: SandboxCutParams;
    result: SandboxCutResult;
  };
  "sandbox.undo": {
    params: SandboxUndoParams;
    result: SandboxUndoResult;
  };
  "sandbox.redo": {
    params: SandboxRedoParams;
    result: SandboxRedoResult;
  };
  "sandbox.trace": {
    params: SandboxTraceParams;
    result: SandboxTraceResult;
  };
  "sandbox.why": {
    params: SandboxWhyParams;
    result: SandboxWhyResult;
  };
  "sandbox.why_not": {
    params: SandboxWhyNotParams;
    result: SandboxWhyNotResult;
  };
}
/**
 * Does nothing, and shows that the line is up.
 */
export interface ServerPingParams {}
export interface ServerPingResult {}
/**
 * Gives a small copy of a card's picture.
 */
export interface PackImageParams {
  /**
   * As the catalogue names it.
   */
  image: string;
}
export interface PackImageResult {
  /**
   * A data URL, or null if the pack does not have that image.
   */
  url: string | null;
}
/**
 * Asks for a `studio.update` with everything, and for one after each change.
 */
export interface StudioOpenParams {
  /**
   * Any language that the engine has a file of wording for.
   */
  lang: string;
}
export interface StudioOpenResult {}
/**
 * Starts a pack, if the studio has none.
 */
export interface StudioNewParams {
  /**
   * Of its folder.
   */
  name: string;
}
export interface StudioNewResult {}
/**
 * Gives the text of a file that is loaded, or that a link has led to.
 */
export interface StudioSourceParams {
  file: string;
}
export interface StudioSourceResult {
  text: string;
}
/**
 * Saves what was played as a scenario.
 */
export interface StudioKeepParams {
  name: string;
}
export interface StudioKeepResult {
  /**
   * Null if the pack has no folder to write in.
   */
  file: string | null;
  text: string;
}
/**
 * Has the lab rate a card, or else measure what the pack changes.
 */
export interface StudioStudyParams {
  card?: string;
  games?: number;
}
export interface StudioStudyResult {}
/**
 * Ends the study that is under way.
 */
export interface StudioStopStudyParams {}
export interface StudioStopStudyResult {}
/**
 * Sets a new table at which that card or rule can be tried.
 */
export interface SandboxTryParams {
  card?: string;
}
export interface SandboxTryResult {}
/**
 * Opens a scenario on the table.
 */
export interface SandboxScenarioParams {
  /**
   * In the update's `scenarios`.
   */
  index: number;
}
export interface SandboxScenarioResult {}
/**
 * Adds a step.
 */
export interface SandboxMoveParams {
  /**
   * As a scenario writes it.
   */
  move: string;
}
export interface SandboxMoveResult {}
/**
 * Changes the table.
 */
export interface SandboxSetParams {
  /**
   * As in a scenario's `set` step.
   */
  change: {
    [k: string]: {} | unknown[] | string | number | boolean;
  };
}
export interface SandboxSetResult {}
/**
 * Changes how the table starts, and plays the steps again.
 */
export interface SandboxRestartParams {
  players?: number;
  phase?: "play" | "start";
  turn?: string;
}
export interface SandboxRestartResult {}
/**
 * Gives a seat to a bot, or with no bot back to the author.
 */
export interface SandboxGiveParams {
  player: string;
  bot?: "smart" | "expert" | "smart-b" | "casual" | "practised" | "practised-b" | "random";
}
export interface SandboxGiveResult {}
/**
 * Keeps only the first steps.
 */
export interface SandboxCutParams {
  steps: number;
}
export interface SandboxCutResult {}
/**
 * Takes back the author's last change of the table.
 */
export interface SandboxUndoParams {}
export interface SandboxUndoResult {}
/**
 * Makes the change again that was taken back last.
 */
export interface SandboxRedoParams {}
export interface SandboxRedoResult {}
/**
 * Gives the events, abilities and values of one step.
 */
export interface SandboxTraceParams {
  /**
   * From 0, or -1 for the table itself.
   */
  step: number;
}
export interface TraceLine {
  text: string;
  links: {
    /**
     * As `studio.source` takes it.
     */
    file: string;
    /**
     * From 1.
     */
    line: number;
    /**
     * What stands before the link.
     */
    before: string;
  }[];
}
/**
 * Says when each ability of a card or rule fired in the steps so far.
 */
export interface SandboxWhyParams {
  card: string;
}
/**
 * When one ability fired, and why it did not.
 */
export interface Explanation {
  name: string;
  moment: string;
  findings: Finding[];
}
export interface Finding {
  /**
   * As `studio.source` takes it.
   */
  file: string;
  /**
   * From 1.
   */
  line: number;
  /**
   * A word such as `fired`, `offered` or `condition`.
   */
  reason: string;
  text: string;
  /**
   * Null if it is about all the steps.
   */
  step: number | null;
}
/**
 * Says why a move is not legal now.
 */
export interface SandboxWhyNotParams {
  move: string;
}
export interface SandboxWhyNotResult {
  /**
   * Null if it is legal.
   */
  reason: string | null;
}
/**
 * The parts of the page that have changed. After `studio.open` it has all but `problem`.
 */
export interface Update {
  /**
   * Null until the studio has a pack.
   */
  pack?: Pack | null;
  /**
   * Null until the pack has loaded.
   */
  table?: Table | null;
  /**
   * Null until they have run once.
   */
  scenarios?: Result[] | null;
  study?: Study | null;
  practice?: Practice | null;
  /**
   * A message to show once.
   */
  problem?: string;
}
export interface Pack {
  path: string;
  id: string | null;
  /**
   * If so, the table and the catalogue are those of the last version that loaded.
   */
  is_broken: boolean;
  /**
   * Or its warnings, if it loads.
   */
  faults: Fault[];
  /**
   * Where each card and rule stands that the pack defines or alters.
   */
  own: {
    [k: string]: Link;
  };
  /**
   * Those of them that the last save has changed.
   */
  edited: string[];
  catalogue: Catalogue | null;
}
export interface Fault {
  /**
   * As `studio.source` takes it.
   */
  file: string;
  /**
   * From 1.
   */
  line: number;
  column: number;
  severity: "error" | "warning";
  message: string;
  hint: string;
  /**
   * The line, with a caret under the place.
   */
  excerpt: string;
  /**
   * The card or rule under which it stands.
   */
  card: string | null;
}
export interface Link {
  /**
   * As `studio.source` takes it.
   */
  file: string;
  /**
   * From 1.
   */
  line: number;
}
export interface Table {
  /**
   * The name of its scenario.
   */
  title: string;
  /**
   * With every card face up. Null if it cannot be shown.
   */
  view: View | null;
  /**
   * Until the first move: the table as it was set, which is what a change then goes into.
   */
  start: View | null;
  /**
   * If its scenario has further packs.
   */
  catalogue: Catalogue | null;
  phase: string;
  turn: string | null;
  /**
   * By player.
   */
  bots: {
    [k: string]: string;
  };
  /**
   * The first stands for the table itself, whose number is -1.
   */
  steps: Step[];
  stop: Stop | null;
  /**
   * Null unless the pack was saved since the last step.
   */
  differences: Difference[] | null;
  can_undo: boolean;
  can_redo: boolean;
}
export interface Step {
  text: string;
  by: "table" | "author" | "bot" | "file";
  /**
   * The sentences of its events. Null if it was not reached.
   */
  told: string[] | null;
  /**
   * Those before the last save, if they were others.
   */
  was: string[] | null;
}
/**
 * The step that cannot be taken, and why.
 */
export interface Stop {
  step: number;
  message: string;
  hint: string;
}
export interface Difference {
  player: string | null;
  /**
   * As in a scenario's `expect`, or `moves`.
   */
  key: string;
  was: string;
  now: string;
}
/**
 * How one scenario went.
 */
export interface Result {
  name: string;
  faults: Fault[];
  /**
   * Whether `sandbox.scenario` can open it.
   */
  opens: boolean;
  /**
   * Whether the command line named its file.
   */
  is_asked_for: boolean;
}
export interface Study {
  /**
   * Null if the whole pack is compared.
   */
  card: string | null;
  stage: string;
  /**
   * Of that stage.
   */
  share: number;
  /**
   * If so, its report is at /report.
   */
  is_done: boolean;
  problem: string | null;
}
/**
 * How far the bots are, while they practise.
 */
export interface Practice {
  /**
   * A share of the most that it may take.
   */
  done: number;
  is_queued: boolean;
}
