"""The pyglet window."""
