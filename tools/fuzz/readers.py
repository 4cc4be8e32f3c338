"""Every reader of outside bytes, with its checks and the inputs to start from.

Every input must load or be refused. What loads must also write out and read back the same.
The tests put seeded damage through the same checks.
"""

from collections.abc import Callable
from typing import NamedTuple

from retro.bluered.game import BlueRed
from retro.bluered.scenarios.prompts import due
from retro.bluered.scenarios.reader import read_scenario as read_board_scenario
from retro.bluered.scenarios.words import goal_words
from retro.errors import Refused
from retro.formats import gif
from retro.formats.voc import read_voc
from retro.formats.wav import write_wav
from retro.launcher.games import GAMES
from retro.machine.sound.importer import plain_voc
from retro.play.game import AnyGame
from retro.play.record import read_record, write_record
from retro.play.savefile import pack_game, unpack_game
from retro.tanks.game import Battle
from retro.tanks.scenarios.mirror import played_as
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.scenarios.referee import scenario_of
from retro.tanks.setup_phase import BattleSetup
from tools import ROOT
from tools.fuzz import files, friends, links, maps, tiles
from tools.fuzz.checks import mended, unrefused

_SAVED: list[type[AnyGame]] = [*GAMES, BattleSetup]


def _gif(data: bytes) -> None:
    headers = gif.read_headers(data)
    if not headers.broken_rules:
        assert gif.decode(headers)[0].size == headers.size


def _save(data: bytes) -> None:
    """Written again in today's version, it is the same game, byte for byte up to its parts."""
    game = unpack_game(data, _SAVED)
    with unrefused():
        again = unpack_game(packed := pack_game(game), _SAVED)
    marks = sum(8 + len(part) for part in game.marks.parts().values())
    parts = packed.rindex(b"PLAY", 0, len(packed) - marks - 4)
    assert (packed[10:26], packed[28:parts]) == (data[10:26], data[28:parts])
    assert (again.players, again.marks, pack_game(again)) == (game.players, game.marks, packed)


def _record(data: bytes) -> None:
    game = read_record(data, GAMES, 0)
    with unrefused():
        assert read_record(write_record(game), GAMES, 0).state() == game.state()


def _scenario(data: bytes) -> None:
    scenario = read_scenario(data)
    with unrefused():
        game = Battle.of_scenario(played_as(scenario, scenario.enemy), 0)
        again = scenario_of(unpack_game(pack_game(game), [Battle]))
    assert played_as(again, scenario.player) == scenario


def _board_scenario(data: bytes) -> None:
    scenario = read_board_scenario(data)
    with unrefused():
        game = BlueRed.of_scenario(scenario, 0)
        assert unpack_game(pack_game(game), [BlueRed]).referee == scenario
        assert goal_words(scenario)
        due(scenario.prompts, scenario.opening, aided=True)


def _sound(data: bytes) -> None:
    voc = plain_voc(data)
    with unrefused():
        assert not read_voc(voc).warnings


def _sounds() -> list[bytes]:
    wave = bytes(range(256)) * 4
    waves = [write_wav(rate, channels, [wave]) for rate, channels in ((8000, 1), (44100, 2))]
    return waves + [path.read_bytes() for path in sorted(ROOT.glob("tests/**/tones/*"))]


class Reader(NamedTuple):
    """A reader's checks, and the inputs to start from: some patterns of files, or their maker."""

    seeds: str | Callable[[], list[bytes]]
    checks: tuple[Callable[[bytes], object], ...]
    longest: int = 4096

    def samples(self) -> list[bytes]:
        if callable(self.seeds):
            return self.seeds()
        paths = (path for pattern in self.seeds.split() for path in sorted(ROOT.glob(pattern)))
        return [path.read_bytes() for path in paths]

    def loads(self, data: bytes) -> bool:
        """Whether any check took the input. Anything but a worded refusal is raised."""
        loaded = False
        for check in self.checks:
            try:
                check(data)
                loaded = True
            except Refused as refusal:
                assert str(refusal)
        return loaded


READERS = {
    "voc": Reader("voc/*.VOC", (read_voc,)),
    "sound": Reader(_sounds, (_sound,)),
    "zip": Reader(files.packs, (files.check_pack,)),
    "backup": Reader("tests/samples/*.BACKUP", (files.check_backup,)),
    "member": Reader(files.members, (files.check_packed, files.check_backed_up)),
    "drop": Reader(
        "tests/samples/FORD.* tests/samples/TANKS.* tests/samples/BLUERED.* "
        "tests/samples/CORNER.SCN voc/CLICK.VOC",
        (files.check_drop,),
    ),
    "picture": Reader(tiles.pictures, (tiles.check_picture,)),
    "source": Reader(tiles.sources, (tiles.check_source,)),
    "about": Reader(tiles.abouts, (tiles.check_about,)),
    "painting": Reader(tiles.paintings, (tiles.check_painting,), longest=600),
    "settings": Reader("tests/samples/RETRO.CFG", (files.check_settings,)),
    "hall": Reader("tests/samples/HALL*.DB", (files.check_hall,), longest=32_768),
    "gif": Reader("gifsets/CLASSIC/*.GIF", (_gif,)),
    "map": Reader(
        maps.seeds,
        (
            maps.check_file,
            lambda data: maps.check_file(mended(data)),
            maps.check_picture,
        ),
    ),
    "save": Reader("tests/samples/*.SAV", (_save, lambda data: _save(mended(data)))),
    "record": Reader("tests/samples/*.REC", (_record,)),
    "scenario": Reader("tests/samples/FORD.SCN saves/LESSON1.SCN saves/PUZZLE01.SCN", (_scenario,)),
    "board-scenario": Reader(
        "tests/samples/CORNER.SCN saves/BRLESS[12].SCN saves/BRPUZZ01.SCN", (_board_scenario,)
    ),
    "letter": Reader(friends.letters, (friends.check_letter,)),
    "link": Reader(links.seeds, (links.check_text, links.check_content)),
    "email": Reader(friends.emails, (friends.check_email,)),
    "code": Reader(lambda: [b"7-guitarist-revenge", b"code: 7 a b"], (friends.check_code,)),
    "peer": Reader(friends.states, (friends.check_state,)),
    "message": Reader(
        friends.packets,
        (friends.check_packet, lambda data: friends.check_packet(mended(data))),
    ),
}
