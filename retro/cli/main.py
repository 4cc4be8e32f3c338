"""Runs one command, and turns a refusal into a line on standard error."""

import gc
import sys
from collections.abc import Sequence
from types import ModuleType

from retro.cli.parser import parse
from retro.cli.terminal import OutputLost, SafeStream, safe_streams
from retro.errors import Refused


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(200_000)  # at the usual 700, looking for cycles slows the start
    argv = sys.argv[1:] if argv is None else argv
    with safe_streams(argv) as (out, err):
        try:
            status = _run(argv, out, err)
        except SystemExit as stop:  # argparse's way to end, after --help or wrong usage
            if stop.code:
                _show(err.unseen)
            raise SystemExit(stop.code or _output_status(out)) from None
        return status or _output_status(out)


def _run(argv: Sequence[str], out: SafeStream, err: SafeStream) -> int:
    args = parse(argv)
    module, function = args.run.split(".")
    out.ends_command = args.only_prints
    try:
        getattr(_commands(module), function)(args)
    except Refused as error:
        err.unseen = ""  # the window has shown any earlier warning
        print(error, file=sys.stderr)
        _show(err.unseen, str(error) if args.from_icon else "")
        return 1
    except OutputLost:
        return 0  # the stream has kept its failure
    except KeyboardInterrupt:
        return 130
    finally:
        out.ends_command = False
        out.flush()
    return 0


def _commands(name: str) -> ModuleType:
    """Imported only now, so that a command pays for nothing but what it uses."""
    module: ModuleType
    match name:
        case "play":
            from retro.cli import play as module
        case "open":
            from retro.cli import open as module
        case "home":
            from retro.cli import home as module
        case "gif":
            from retro.cli import gif as module
        case "gifset":
            from retro.cli import gifset as module
        case "voc":
            from retro.cli import voc as module
        case "map":
            from retro.cli import map as module
        case "scenario":
            from retro.cli import scenario as module
        case "share":
            from retro.cli import share as module
        case "replay":
            from retro.cli import replay as module
        case "computer":
            from retro.cli import computer as module
        case "friends":
            from retro.cli import friends as module
    return module


def _show(unseen: str, from_icon: str = "") -> None:
    """Put a fatal message in a box, if no terminal has shown it."""
    from retro.host.system.message_box import opened_from_desktop, show_message

    if unseen and sys.platform == "win32":
        show_message(unseen.strip())
    elif from_icon and opened_from_desktop():
        show_message(from_icon)


def _output_status(out: SafeStream) -> int:
    """1 if what was printed did not arrive. On Windows, having no console is usual."""
    out.flush()
    if out.failure and not out.reader_left:
        print(f"The output could not be written: {out.failure.strerror}", file=sys.stderr)
    return int(bool(out.failure or (out.unseen and sys.platform != "win32")))
