"""From files to checked definitions: reading YAML, the schemas, merging packs, and type-checking their code."""
