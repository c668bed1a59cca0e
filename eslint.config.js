import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "js/engine/", "js/types/", "**/dist/"] },
  js.configs.recommended,
  { rules: { "no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
  { files: ["js/{client,site,studio,table,worker}/**"], languageOptions: { globals: globals.browser } },
  { files: ["js/site/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["examples/**", "js/{node,test,tools,vscode}/**"], languageOptions: { globals: globals.node } },
];
