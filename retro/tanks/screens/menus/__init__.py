"""The title and the menus."""
