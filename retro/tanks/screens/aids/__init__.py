"""The marks that the aids draw over the land."""
