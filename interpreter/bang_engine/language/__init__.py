"""The effect language: text to syntax tree (parser), to typed tree (checker), to Python (compiler)."""
