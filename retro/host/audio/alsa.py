"""Keeps ALSA's complaints off the terminal."""

import ctypes
from contextlib import suppress


def hush_alsa() -> None:
    """Redirecting standard error would also swallow what other threads print meanwhile."""
    with suppress(OSError):  # no ALSA here
        alsa = ctypes.CDLL("libasound.so.2")
        # A C function that does nothing: one in Python could be called after Python has gone.
        alsa.snd_lib_error_set_handler(alsa.snd_asoundlib_version)
