"""`bang studio`: a page that follows a pack's files. docs/studio.md describes it."""
