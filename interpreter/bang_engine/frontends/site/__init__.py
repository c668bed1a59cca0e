"""`bang site`: the browser table and the engine as static files. docs/site.md describes it."""
