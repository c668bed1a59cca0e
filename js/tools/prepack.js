// @ts-check
// Builds what the package holds besides its source: the types, and the engine for Pyodide.

import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";

// npm reads the tarball's name from standard output.
/** @type {import("node:child_process").StdioOptions} */
const stdio = ["ignore", 2, 2];
const EXPORTED_TYPES = `export type * from "../client/protocol.js";
export type { Options } from "../client/client.js";
export type { News } from "../client/watch.js";
`;

for (const folder of ["engine", "types"]) rmSync(folder, { recursive: true, force: true });
execSync("tsc -p tsconfig.types.json", { stdio });
copyFileSync("client/protocol.d.ts", "types/client/protocol.d.ts");
// JSDoc has no way to pass types on.
for (const entry of ["types/client/index.d.ts", "types/node/index.d.ts"])
  writeFileSync(entry, readFileSync(entry, "utf8") + EXPORTED_TYPES);
execFileSync(process.env.PYTHON ?? "python3", ["-m", "bang_engine.frontends.site.engine", "engine"], { stdio });
