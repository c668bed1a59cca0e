"""The effect language: text to syntax tree (parser), and on to typed tree (checker)."""
