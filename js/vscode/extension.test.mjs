// Runs the bundled extension against mocks of `vscode` and of the language client. VS Code itself is not used.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";

const HERE = dirname(fileURLToPath(import.meta.url));
const SAMPLES = join(HERE, "../../tests/data/editors");
const CARD = "cards: {lasso: {type: brown, copies: 1, do: draw you}}";
const BUNDLE = buildSync({
  entryPoints: [join(HERE, "extension.js")],
  bundle: true,
  write: false,
  platform: "node",
  external: ["vscode", "vscode-languageclient/node"],
}).outputFiles[0].text;

function samples(folder) {
  const names = readdirSync(join(SAMPLES, folder));
  assert.ok(names.length > 0);
  return names.map((name) => ({ name, text: readFileSync(join(SAMPLES, folder, name), "utf8") }));
}

/** A window on an empty folder. Its setting `bang.command` names a file that is not there until `install` is called. */
class Editor {
  messages = [];
  clients = [];
  documents = [];
  listeners = { open: [], edit: [], configure: [] };

  constructor(context) {
    this.folder = mkdtempSync(join(tmpdir(), "bang-vscode-"));
    this.command = join(this.folder, "bang");
    context.after(() => rmSync(this.folder, { recursive: true }));
  }

  write(name, text, options) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, options);
    return path;
  }

  install(name = "bang", script = "") {
    return this.write(name, `#!/bin/sh\ntouch "${this.folder}/ran"\ncat\n${script}`, { mode: 0o755 });
  }

  get hasRunCommand() {
    return existsSync(join(this.folder, "ran"));
  }

  async activate() {
    const mocks = { vscode: this.mockVscode(), "vscode-languageclient/node": { LanguageClient: this.mockClient() } };
    const require = (name) => mocks[name] ?? createRequire(import.meta.url)(name);
    const module = { exports: {} };
    compileFunction(BUNDLE, ["require", "module"])(require, module);
    this.extension = module.exports;
    await this.extension.activate({ subscriptions: [] });
  }

  mockVscode() {
    return {
      window: { showErrorMessage: (message) => this.messages.push(message) },
      workspace: {
        workspaceFolders: [{ uri: { fsPath: this.folder } }],
        textDocuments: this.documents,
        getConfiguration: () => ({ get: () => this.command }),
        onDidOpenTextDocument: (listener) => this.listeners.open.push(listener),
        onDidChangeTextDocument: (listener) => this.listeners.edit.push(listener),
        onDidChangeConfiguration: (listener) => this.listeners.configure.push(listener),
      },
    };
  }

  mockClient() {
    const { clients, messages } = this;
    return class {
      running = false;

      constructor(id, name, server, options) {
        Object.assign(this, { command: server.command, selector: options.documentSelector });
        clients.push(this);
      }

      async start() {
        if (!existsSync(this.command)) {
          messages.push("Couldn't create connection to server."); // as the real one does
          throw new Error("ENOENT");
        }
        this.running = true;
      }

      async stop() {
        this.running = false;
      }

      isRunning() {
        return this.running;
      }
    };
  }

  async tell(kind, event) {
    await Promise.all(this.listeners[kind].map((listener) => listener(event)));
  }

  async open(name, text, scheme = "file") {
    const fsPath = scheme === "file" ? this.write(name, text) : join(this.folder, name);
    const document = { uri: { scheme, fsPath }, languageId: "yaml", getText: () => text };
    this.documents.push(document);
    await this.tell("open", document);
    return document;
  }

  async type(document, text) {
    document.getText = () => text;
    await this.tell("edit", { document });
  }

  async setCommand(command) {
    this.command = command;
    await this.tell("configure", { affectsConfiguration: (setting) => setting === "bang.command" });
  }
}

for (const isInstalled of [false, true]) {
  test(`other tools' YAML starts nothing and shows nothing, ${isInstalled ? "with" : "without"} bang`, async (t) => {
    const editor = new Editor(t);
    if (isInstalled) editor.install();
    await editor.open("pack.yaml", readFileSync(join(SAMPLES, "foreign/stackstorm-pack.yaml"), "utf8"));
    await editor.activate();
    for (const { name, text } of samples("foreign")) {
      await editor.type(await editor.open(name, text), `${text}\n`);
      await editor.setCommand(editor.command);
      assert.deepEqual([editor.messages, editor.clients, editor.hasRunCommand], [[], [], false], name);
    }
    await editor.extension.deactivate();
  });
}

test("a pack or a scenario that stands alone starts the server", async (t) => {
  for (const { name, text } of samples("ours")) {
    const editor = new Editor(t);
    editor.install();
    await editor.activate();
    await editor.open(name, text);
    assert.deepEqual([editor.messages, editor.clients.length], [[], 1], name);
  }
});

test("a new file in a pack's folder starts one server, which stops with the extension", async (t) => {
  const editor = new Editor(t);
  editor.command = "";
  const near = editor.install(".venv/bin/bang");
  editor.write("mine/pack.yaml", "\ufeffpack:\r\n  name: Mine\r\n");
  await editor.open("mine/more/new.yaml", "", "untitled");
  await editor.open("mine/more/other.yaml", "", "untitled");
  await editor.activate();
  assert.equal(editor.clients.length, 1);
  const [client] = editor.clients;
  assert.deepEqual([client.command, client.running], [near, true]);
  assert.ok(client.selector.some(({ scheme }) => scheme === "untitled"));
  await editor.extension.deactivate();
  assert.equal(client.running, false);
});

test("the server starts when a file becomes a pack", async (t) => {
  const editor = new Editor(t);
  editor.install();
  const document = await editor.open("lasso.yaml", "");
  await editor.activate();
  assert.equal(editor.clients.length, 0);
  await editor.type(document, CARD);
  assert.equal(editor.clients.length, 1);
});

test("without bang it says once what to do, and the setting mends it", async (t) => {
  const editor = new Editor(t);
  const document = await editor.open("pack.yaml", CARD);
  await editor.activate();
  await editor.type(document, `${CARD}\n`);
  await editor.open("more.yaml", CARD);
  assert.equal(editor.messages.length, 1);
  assert.match(editor.messages[0], /was not found\. Install bang-engine with its lsp extra.*bang\.command/);

  await editor.setCommand(editor.install("elsewhere/bang"));
  await editor.setCommand(editor.install("other/bang"));
  assert.equal(editor.messages.length, 1);
  assert.deepEqual(
    editor.clients.map(({ running }) => running),
    [false, true],
  );
});

test("a bang that cannot serve has its reason shown once", async (t) => {
  const editor = new Editor(t);
  editor.install("bang", "echo 'This needs pygls.' >&2; exit 2");
  await editor.open("pack.yaml", CARD);
  await editor.activate();
  assert.deepEqual([editor.messages.length, editor.clients], [1, []]);
  assert.match(editor.messages[0], /This needs pygls/);
});
