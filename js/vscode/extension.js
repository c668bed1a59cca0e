// @ts-check
// Starts `bang lsp` when a pack or a scenario is opened. Among other YAML files it runs nothing and says nothing.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import { window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { isInPack, looksOurs } from "./recognition.js";

const SCHEMES = ["file", "untitled"];
const TRIAL_TIMEOUT_MS = 60_000;

/** @type {LanguageClient | undefined} */
let client;
/** @type {Promise<void> | undefined} The latest attempt to start the server. It is undefined until a pack is seen. */
let attempt;

/** @param {import("vscode").ExtensionContext} context */
export async function activate(context) {
  context.subscriptions.push(
    workspace.onDidOpenTextDocument(startFor),
    workspace.onDidChangeTextDocument(({ document }) => startFor(document)),
    workspace.onDidChangeConfiguration(restartIfAffected),
  );
  await Promise.all(workspace.textDocuments.map(startFor));
}

export async function deactivate() {
  const running = client;
  client = undefined;
  if (running?.isRunning()) await running.stop();
}

/** @param {import("vscode").TextDocument} document */
async function startFor(document) {
  if (attempt || document.languageId !== "yaml" || !SCHEMES.includes(document.uri.scheme)) return;
  const path = document.uri.fsPath;
  if (looksOurs(document.getText()) || (isAbsolute(path) && isInPack(path))) {
    attempt = start();
    await attempt;
  }
}

/** @param {import("vscode").ConfigurationChangeEvent} change */
async function restartIfAffected(change) {
  if (attempt && change.affectsConfiguration("bang.command")) {
    attempt = attempt.then(deactivate).then(start);
    await attempt;
  }
}

async function start() {
  const command = findCommand();
  const cwd = workspace.workspaceFolders?.[0]?.uri.fsPath;
  const advice = await tryOut(command, cwd);
  if (advice) {
    window.showErrorMessage(advice);
    return;
  }
  const documentSelector = SCHEMES.map((scheme) => ({ scheme, language: "yaml" }));
  client = new LanguageClient(
    "bang",
    "BANG! packs",
    { command, args: ["lsp"], options: { cwd } },
    { documentSelector },
  );
  await client.start().catch(() => {}); // the client has shown its own message
}

/** @returns {string} */
function findCommand() {
  const inEnvironment = process.platform === "win32" ? ".venv/Scripts/bang.exe" : ".venv/bin/bang";
  const near = workspace.workspaceFolders?.map(({ uri }) => join(uri.fsPath, inEnvironment)).find(existsSync);
  return workspace.getConfiguration("bang").get("command") || near || "bang";
}

/**
 * Runs the server with no input, and gives advice if it fails. The language client would instead show several errors of
 * its own, none of which says what to do.
 * @param {string} command
 * @param {string | undefined} cwd
 * @returns {Promise<string | undefined>}
 */
async function tryOut(command, cwd) {
  try {
    const trial = promisify(execFile)(command, ["lsp"], { cwd, timeout: TRIAL_TIMEOUT_MS });
    trial.child.stdin?.end();
    await trial;
    return undefined;
  } catch (error) {
    const { code, stderr } = /** @type {{code?: string | number, stderr?: string}} */ (error);
    const lastLine = stderr?.trim().split("\n").at(-1);
    const problem =
      code === "ENOENT" ? `"${command}" was not found.` : `"${command} lsp" failed (${lastLine || code}).`;
    return (
      `BANG! packs are not checked, because ${problem} Install bang-engine with its lsp extra and reload the window, ` +
      "or give the path of the command in the setting bang.command."
    );
  }
}
