"""`bang serve`: tables over JSON-RPC. docs/protocol.md describes it."""
