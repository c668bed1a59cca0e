"""From a checked rule book to Python functions.

The code is made only of our own templates, made-up names and integers: no text of a pack can reach it. Action 7 is the
function `a7`, with `may7` to ask whether it is allowed; value 3 is `v3`; and ability 5 is `test5`, `options5`, `run5`.
"""
