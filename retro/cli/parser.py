"""The commands and options of `retro`."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from retro import __version__
from retro.catalogue import CATALOGUE
from retro.storage.settings import CHOICES, SCALES, SERVERS, is_address

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]

_LEVELS = {word: game.levels for word, game in CATALOGUE.items()}
_ANY_LEVEL = [*dict.fromkeys(chain(*_LEVELS.values()))]


def parse(argv: Sequence[str]) -> argparse.Namespace:
    shared = _shared_options()
    parser = argparse.ArgumentParser(
        prog="retro",
        description="Tank Regime (1995) and BLUE vs RED (1997). With no command: the launcher.",
        epilog="In place of a command, name a .SAV or .REC to play on, or a ZIP or map to add it.",
        parents=[shared],
    )
    parser.add_argument("--version", action="version", version=f"retro {__version__}")
    parser.set_defaults(run="play.launcher", only_prints=False)

    def command(under: "Commands", name: str, run: str, does: str) -> argparse.ArgumentParser:
        new = under.add_parser(name, help=does, description=does, parents=[shared])
        new.set_defaults(run=run)
        return new

    top = parser.add_subparsers(metavar="COMMAND")
    for game, title, *_ in CATALOGUE.values():
        new = command(top, game, f"play.{game}", f"play {title}")
        new.add_argument("--load", type=Path, metavar="FILE", help="go on from a .SAV or .REC")
        _computer_options(new, _LEVELS[game])
    word = _command_word(argv, shared)
    if word is not None and word not in _LEVELS:  # the window opens sooner without them
        _add_tools(top, command)
        _add_friends(top, command)
    unset = dict.fromkeys(["home", "gifset", "scale", "fullscreen", "filter", "card", "edition"])
    args = argparse.Namespace(**unset, audio="miniaudio", from_icon=not argv)
    if word and word not in top.choices and _is_like_a_file(word):
        parser = argparse.ArgumentParser(prog="retro", parents=[shared])
        parser.add_argument("paths", nargs="+", type=Path, metavar="FILE")
        parser.set_defaults(run="open.open_files", only_prints=False)
        args.from_icon = True
    parser.parse_args(argv, args)
    if sys.platform == "win32" and "paths" in args:  # there, the shell leaves * and ? to us
        args.paths = [match for path in args.paths for match in _matches(path)]
    return args


def _command_word(argv: Sequence[str], shared: argparse.ArgumentParser) -> str | None:
    """What stands where the command would. None if there are only options for this run."""
    if argv and argv[0].startswith("-"):
        with suppress(argparse.ArgumentError):
            argv = shared.parse_known_args(argv)[1]
    return argv[0] if argv else None


def _is_like_a_file(word: str) -> bool:
    found = Path(word).suffix or os.path.exists(word)  # noqa: PTH110 (it never raises)
    return bool(found) and not word.startswith("-")


def _matches(pattern: Path) -> list[Path]:
    """The files that a wildcard stands for, or else the name itself, to be refused as missing."""
    from glob import glob

    found = glob(str(pattern).replace("[", "[[]"))  # noqa: PTH207 (it takes a whole path)
    return sorted(map(Path, found)) or [pattern]


def _add_tools(top: "Commands", command: Callable[..., argparse.ArgumentParser]) -> None:
    def group(name: str, does: str) -> "Commands":
        return command(top, name, "", does).add_subparsers(required=True, metavar="COMMAND")

    command(top, "paths", "home.show_paths", "print the player's folder and the shipped folders")
    new = command(top, "edition", "home.edition", "show or set Tank Regime's edition")
    new.add_argument("new_edition", nargs="?", type=str.lower, choices=CHOICES["edition"])

    gif = group("gif", "check and convert pictures")
    new = command(gif, "check", "gif.check", "judge files or folders by the contest's rules")
    new.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    new = _in_and_out(command(gif, "convert", "gif.convert", "make a contest-valid GIF"))
    new.add_argument("--size", type=_size, metavar="WxH", help="scale to this size")

    gifset = group("gifset", "start and preview tile sets")
    new = command(gifset, "new", "gifset.new", "copy CLASSIC into the player's folder")
    new.add_argument("name", metavar="NAME")
    new = command(gifset, "preview", "gifset.preview", "draw every tile and a battlefield")
    new.add_argument("name", metavar="NAME")
    new.add_argument("target", type=Path, metavar="OUT.png")

    voc = group("voc", "inspect, play and convert sounds")
    _one_file(command(voc, "info", "voc.info", "list a VOC's blocks"))
    _one_file(command(voc, "play", "voc.play", "play a VOC through the card"))
    _in_and_out(
        command(voc, "convert", "voc.convert", "VOC to WAV, or WAV, MP3, Ogg or FLAC to VOC")
    )

    maps = group("map", "check and convert maps")
    new = command(maps, "check", "map.check", "read maps, and say which tanks can cross")
    new.add_argument("paths", nargs="+", type=Path, metavar="FILE")
    _in_and_out(command(maps, "convert", "map.convert", "to .MAP, .TXT, .CSV, .TMX, .BMP or .PNG"))

    scenario = group("scenario", "list and solve lessons, missions and puzzles")
    command(scenario, "list", "scenario.list_all", "print each one's name, kind and title")
    new = command(scenario, "solve", "scenario.solve", "print a record that meets its goal")
    new.add_argument("name", metavar="NAME", help="a name from the list, or a .SCN file")
    new.add_argument("--side", type=str.lower, choices=("blue", "pink"), help="as this twin")

    new = command(top, "import", "share.import_files", "add files, as dropping them does")
    new.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    new.add_argument("--into", metavar="SET", help="the tile set that takes the pictures")
    new = command(top, "pack", "share.pack", "write one ZIP of a tile set, maps and sounds")
    new.add_argument("target", type=Path, metavar="OUT.zip")
    # With "*", older Pythons would take no files that follow an option.
    new.add_argument("paths", nargs="+", type=Path, default=[], metavar="FILE").required = False

    new = _one_file(command(top, "replay", "replay.replay", "play a .REC or .SAV through"))
    new.add_argument("--json", action="store_true", help="print the final state")
    new.add_argument("--png", type=Path, metavar="OUT", help="draw the final screen")
    new.add_argument("--rec", type=Path, metavar="OUT", help="write the record")
    new.add_argument("--gif", type=Path, metavar="OUT", help="write an animation")
    new.add_argument("--watch", action="store_true", help="watch it in the window")

    new = _one_file(command(top, "hint", "computer.hint", "print what the computer would play"))
    _computer_options(new, _ANY_LEVEL)

    new = _one_file(command(top, "danger", "computer.danger", "list the pieces that could be shot"))
    new.add_argument("--json", action="store_true", help="print them for a program")

    match = command(top, "match", "computer.match", "play two levels against each other")
    games = match.add_subparsers(dest="game", required=True, metavar="GAME")
    for game, levels in _LEVELS.items():
        new = command(games, game, "computer.match", f"levels: {', '.join(levels)}")
        new.set_defaults(only_prints=True)
        new.add_argument("a", type=str.lower, choices=levels, metavar="A")
        new.add_argument("b", type=str.lower, choices=levels, metavar="B")
        new.add_argument("--games", type=_number(range(1, 1_000_001)), default=10, metavar="N")
        new.add_argument("--seed", type=int, default=0, metavar="N")


def _add_friends(top: "Commands", command: Callable[..., argparse.ArgumentParser]) -> None:
    def seat(parser: argparse.ArgumentParser, starts: bool) -> argparse.ArgumentParser:
        add = parser.add_argument
        if starts:
            add("game", type=str.lower, choices=CATALOGUE, metavar="GAME", help="tanks or bluered")
            add("--side", type=str.lower, choices=("blue", "pink", "red"), default="blue")
        does = "open no window, and let the computer play at this level"
        add("--bot", type=str.lower, choices=_ANY_LEVEL, metavar="LEVEL", help=does)
        add("--rec", type=Path, metavar="OUT", help="write the record so far")
        return parser

    mail = command(top, "mail", "", "play a friend by mail")
    letters = mail.add_subparsers(required=True, metavar="COMMAND")
    new = seat(command(letters, "start", "friends.mail_start", "write a game's first letter"), True)
    new.add_argument("target", type=Path, metavar="OUT")
    new = command(letters, "answer", "friends.mail_answer", "take a letter and write the reply")
    _in_and_out(seat(new, False))

    host = seat(command(top, "host", "friends.host", "print a code and wait for a friend"), True)
    join = seat(command(top, "join", "friends.join", "join a friend's game by its code"), False)
    join.add_argument("code", nargs="+", metavar="CODE")
    resume = seat(command(top, "resume", "friends.resume", "go on with a live game"), False)
    resume.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: the latest")
    for new in (host, join, resume):
        for server, (form, _) in SERVERS.items():
            new.add_argument(
                f"--{server}", type=_address(server), metavar=form, help=f"your own {server} server"
            )


def _address(server: str) -> Callable[[str], str]:
    def address(text: str) -> str:
        if not is_address(server, text):
            raise argparse.ArgumentTypeError(f"takes {SERVERS[server][0]}")
        return text

    return address


def _shared_options() -> argparse.ArgumentParser:
    # With no defaults of their own, a command's copies leave alone what came before the command.
    parser = argparse.ArgumentParser(
        add_help=False, argument_default=argparse.SUPPRESS, exit_on_error=False
    )
    add = parser.add_argument_group("options for this run").add_argument
    add("--home", type=Path, metavar="DIR", help="the player's folder")
    add("--gifset", metavar="NAME|DIR", help="the tile set")
    add("--scale", type=_number(SCALES[1:]), metavar="N", help="the window's scale")
    add("--fullscreen", action="store_true", help="fill the desktop")
    add("--filter", type=str.lower, choices=CHOICES["filter"], help="the display filter")
    add("--card", type=str.lower, choices=CHOICES["card"][1:], help="the sound card")
    add("--audio", choices=("miniaudio", "simpleaudio", "none"), help="the sound output")
    for edition in CHOICES["edition"]:
        add(f"--{edition}", dest="edition", action="store_const", const=edition, help="the edition")
    return parser


def _computer_options(parser: argparse.ArgumentParser, levels: Sequence[str]) -> None:
    parser.add_argument("--level", type=str.lower, choices=levels, help="the computer's level")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same game")


def _one_file(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument("file", type=Path, metavar="FILE")
    return parser


def _in_and_out(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument("source", type=Path, metavar="IN")
    parser.add_argument("target", type=Path, metavar="OUT")
    return parser


def _number(allowed: range) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) not in allowed:
            raise argparse.ArgumentTypeError(f"takes {allowed[0]} to {allowed[-1]}")
        return int(text)

    return number


def _size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([1-9][0-9]{0,5})[xX\u00d7]([1-9][0-9]{0,5})", text)):
        raise argparse.ArgumentTypeError("takes a width and a height, such as 24x24")
    return int(found[1]), int(found[2])
