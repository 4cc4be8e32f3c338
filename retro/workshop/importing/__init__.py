"""Adding files to the player's folder and packing them, with no screen."""
