"""A fatal message in the system's own box, for a program that was started with no terminal."""

import os
import stat
import sys

_TITLE = "Retro Regime"
_MB_ICONERROR, _MB_SETFOREGROUND = 0x10, 0x10000
_ALERT = ("on run words", "display alert (item 1 of words) message (item 2 of words)", "end run")


def opened_from_desktop() -> bool:
    """Whether this is a download with no terminal or pipe. On Windows it then has no streams."""
    packaged = getattr(sys, "frozen", False) and sys.platform != "win32"
    return packaged and not os.isatty(2) and not stat.S_ISFIFO(os.fstat(2).st_mode)


def show_message(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _MB_ICONERROR | _MB_SETFOREGROUND)
    else:
        _start_dialog(text)


def _start_dialog(text: str) -> None:
    """Run the first dialog program that this desktop has. The box outlives the game."""
    import shutil
    import subprocess
    import textwrap

    commands = (
        ["osascript", *(word for line in _ALERT for word in ("-e", line)), _TITLE, text],
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"],
        ["kdialog", "--title", _TITLE, "--error", text],
        ["xmessage", "-center", "-title", _TITLE, textwrap.fill(f" {text}")],
    )
    # PyInstaller points this at the download's libraries, which the system's programs cannot use.
    libraries = {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    if command := next((words for words in commands if shutil.which(words[0])), None):
        quiet = subprocess.DEVNULL
        subprocess.Popen(command, stdout=quiet, stderr=quiet, env=os.environ | libraries)
