"""What the commands share: this run's settings, warnings, and judging several files."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path

from retro.errors import Problem, Refused, escaped
from retro.storage.files import keep_beside, write_file
from retro.storage.home import Home
from retro.storage.settings import SERVERS, Settings


def warn(message: str | Problem) -> None:
    print(message, file=sys.stderr)


def warn_of(path: Path, warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn(Problem(f"warning: {warning}", path))


def run_settings(args: Namespace) -> tuple[Home, Settings]:
    """The player's folder and settings, under the options that last for this run."""
    home = Home(args.home)
    settings = Settings(home)
    for name in ("gifset", "scale", "fullscreen", "filter", "card", "edition"):
        if (value := getattr(args, name)) is not None:
            settings.override(name, value)
    for server in SERVERS:
        if address := getattr(args, server, None):
            settings.override(server, address)
    if args.scale and not args.fullscreen:
        settings.override("fullscreen", False)
    return home, settings


def is_same_file(source: Path, target: Path) -> bool:
    return os.path.exists(target) and target.samefile(source)  # noqa: PTH110 (it never raises)


def check_outputs(*targets: Path | None) -> None:
    """A slip in the order of a command's names must not cost a saved game."""
    for target in targets:
        if target and target.suffix.upper() == ".SAV":
            raise Refused(".SAV is for saved games. Give the output another name", target)


def write_output(source: Path, target: Path, data: bytes) -> None:
    """Write a command's result. Where that replaces its source, the source is kept beside it."""
    check_outputs(target)
    if is_same_file(source, target):
        warn(f"{source}: the old file is kept as {keep_beside(target).name}")
    write_file(target, data)


def judge_each(paths: Iterable[Path], verdict: Callable[[Path], str]) -> None:
    """Print each file's verdict. A refused file hides no other."""
    refusals = []
    for path in paths:
        try:
            print(f"{escaped(str(path))}: {verdict(path)}")
        except Refused as error:
            refusals.append(str(error))
    if refusals:
        raise Refused("\n".join(refusals))
