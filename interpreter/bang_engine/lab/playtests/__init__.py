"""Reports on games that were really played, in the lab's own terms.

`games` replays each one, `intake` decides which count, `samples` groups and sums them, and `baselines` has bots play
the same rules. `report` makes a document of that.
"""
