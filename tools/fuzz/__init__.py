"""Random input for every reader of outside bytes."""
