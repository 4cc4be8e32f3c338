"""What the tests of rules and files share: the command, records typed in place, and pictures."""

import io
import random
import struct
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image

from retro.bluered.game import BlueRed
from retro.bluered.rules import legal_actions
from retro.cli.main import main
from retro.errors import BadLine, Refused
from retro.launcher.games import GAMES
from retro.play.record import read_record
from retro.play.record_line import Line
from retro.play.savefile import pack_game
from retro.tanks import rules
from retro.tanks.rules.land import DIRECTIONS, STRAIGHT, TANKS

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "samples"


class Run(NamedTuple):
    status: int
    out: str
    err: str


def retro(*words):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
    return Run(status, out.getvalue(), err.getvalue())


def put(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def sample(name):
    return (SAMPLES / name).read_bytes()


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def as_written(paths):
    """Differs once a file is written again, even with the same bytes. An inode may be reused."""
    return {
        path: (path.read_bytes(), path.stat().st_ino, path.stat().st_mtime_ns) for path in paths
    }


def played(record, seed=0):
    """The game of a record whose lines are parted by semicolons."""
    return read_record(record.replace(";", "\n").encode(), GAMES, seed)


def check_illegal(record, reason):
    """The last line is refused by its number and for this reason, and changes nothing."""
    with pytest.raises(BadLine, match=reason) as refusal:
        played(record)
    assert refusal.value.line == record.count(";") + 1
    before, _, last = record.rpartition(";")
    game = played(before)
    saved, state = pack_game(game), game.state()
    with pytest.raises(Refused, match=reason):
        game.play(game.notation.read_action(Line(1, last.split())))
    assert (pack_game(game), game.state()) == (saved, state)


def random_play(game, seed, tries):
    """Try actions at random. Yields the position before each that was legal, and the action."""
    chance = random.Random(seed)
    for _ in range(tries):
        before = game.position
        if before.result:
            return
        if isinstance(game, BlueRed):
            action = chance.choice(list(legal_actions(before)))
        else:
            action = _tank_action(before, chance) if before.points else game.roll()
        with suppress(Refused):
            game.play(action)
            yield before, action


def _tank_action(position, chance):
    own = sorted(at for at, piece in position.pieces.items() if piece.side == position.to_move)
    at, way = chance.choice(own), chance.choice(STRAIGHT + DIRECTIONS)
    actions = [rules.Move(at, way), rules.Turn(at, chance.random() < 0.5), rules.Fire(at)]
    actions.append(rules.Deploy(at, chance.choice(TANKS), way))
    return chance.choices([*actions, rules.Undo(), rules.End()], [9, 6, 4, 4, 1, 1])[0]


def colourful(size, colours):
    """An RGB picture that goes through these colours again and again."""
    pixels = (colours[at % len(colours)] for at in range(size[0] * size[1]))
    return Image.frombytes("RGB", size, bytes(level for pixel in pixels for level in pixel))


def pixels_of(picture):
    levels = iter(picture.convert("RGB").tobytes())
    return list(zip(levels, levels, levels, strict=True))


def saved_as(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def gif_image(size, numbers, flags=0, at=(0, 0), keep=None):
    """An image block, written without Pillow. `keep` ends its data after so many pixels."""
    codes = []
    for count, number in enumerate(numbers[:keep]):
        # Cleared this often, the table never grows and every code has 9 bits.
        codes += [number] if count % 200 else [256, number]
    bits = sum(code << 9 * place for place, code in enumerate([*codes, 257]))
    data = bits.to_bytes((9 * len(codes) + 16) // 8, "little")
    blocks = (data[start : start + 100] for start in range(0, len(data), 100))
    head = b"," + struct.pack("<4HB", *at, *size, flags) + (bytes(6) if flags & 0x80 else b"")
    return head + b"\x08" + b"".join(bytes([len(block)]) + block for block in blocks) + b"\0"


def gif_file(size, palette, *blocks, version=b"87a"):
    bits = max(len(palette) - 1, 1).bit_length()
    table = bytes(level for colour in palette for level in colour).ljust(3 << bits, b"\0")
    screen = struct.pack("<HHBBB", *size, 0x80 | bits - 1 if palette else 0, 0, 0)
    return b"GIF" + version + screen + (table if palette else b"") + b"".join(blocks) + b";"


def tile(size, colours, **options):
    """A valid GIF that goes through these colours again and again."""
    numbers = [at % len(colours) for at in range(size[0] * size[1])]
    return gif_file(size, colours, gif_image(size, numbers), **options)
