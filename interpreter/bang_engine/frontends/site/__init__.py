"""`bang site`: the browser table and the engine as static files. docs/browser.md describes it."""
