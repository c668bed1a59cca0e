"""The table at which an author tries his cards. It is a scenario that is being written."""
