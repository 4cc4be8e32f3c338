"""Frames, start and idle cost, beside pygame-ce and a bare window."""
