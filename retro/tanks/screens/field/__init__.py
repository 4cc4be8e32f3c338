"""Drawing the land and what stands on it."""
