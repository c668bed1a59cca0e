// @ts-check
// Starts `bang lsp` for YAML files. It says nothing about those that are no pack or scenario.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

/** @type {LanguageClient | undefined} */
let client;

/** @returns {string} */
function command() {
  const inEnvironment = process.platform === "win32" ? ".venv/Scripts/bang.exe" : ".venv/bin/bang";
  const near = workspace.workspaceFolders?.map(({ uri }) => join(uri.fsPath, inEnvironment)).find(existsSync);
  return workspace.getConfiguration("bang").get("command") || near || "bang";
}

export async function activate() {
  const files = { documentSelector: [{ scheme: "file", language: "yaml" }] };
  client = new LanguageClient("bang", "BANG! packs", { command: command(), args: ["lsp"] }, files);
  await client.start().catch(() => {
    window.showErrorMessage(`\`${command()} lsp\` did not start. Install the lsp extra, set bang.command, and reload.`);
  });
}

export const deactivate = () => client?.stop();
