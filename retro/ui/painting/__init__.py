"""The drawing tools and the undo that the editors share."""
