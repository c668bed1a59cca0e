"""What a study found, and how far to trust it, as statements in plain sentences."""
