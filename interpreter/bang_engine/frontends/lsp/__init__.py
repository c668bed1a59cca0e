"""`bang lsp`: packs and scenarios in an editor. docs/editors.md describes it."""
