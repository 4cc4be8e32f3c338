"""Released names that have changed. Programs may go on using them; this project does not."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from types import ModuleType
from typing import Any

# Paths are inside `retro`. A name is listed under the present path of its module. Its new name
# is in the same module or class, unless it is written as `module:name`.
RENAMED = {
    "bluered.computer.judge": "bluered.computer.evaluation",
    "bluered.screens.table": "bluered.screens.main_window",
    "host.lens": "host.scale_shader",
    "host.monitor": "host.window_loop",
    "host.pane": "host.pyglet_window",
    "machine.sound.circuit": "machine.sound.card_filter",
    "machine.sound.jukebox": "machine.sound.game_sound",
    "machine.sound.player": "machine.sound.worker",
    "machine.sound.supply": "machine.sound.render_ahead",
    "machine.sound.tape": "machine.sound.voc_cursor",
    "play.film": "play.replay_gif",
    "play.saved": "play.game_list",
    "play.table": "play.game_screen",
    "play.watch": "play.replay_screen",
    "tanks.computer.camp": "tanks.computer.auto_setup",
    "tanks.computer.deeds": "tanks.computer.tank_plans",
    "tanks.computer.finish": "tanks.computer.winning_turn",
    "tanks.computer.judge": "tanks.computer.evaluation",
    "tanks.computer.siting": "tanks.computer.capital_site",
    "tanks.screens.muster": "tanks.screens.new_battle",
    "tanks.screens.show": "tanks.screens.animator",
    "ui.kept": "ui.identity_cache",
    "ui.wardrobe": "ui.active_tiles",
    "bluered.computer.evaluation:Judge": "Evaluator",
    "bluered.computer.evaluation:read_judge": "read_evaluator",
    "bluered.computer.search:Line": "Node",
    "bluered.computer:JUDGE": "EVALUATOR",
    "bluered.screens.view:View": "BoardView",
    "bluered.screens.words:deed": "action_words",
    "formats.voc:Marker": "StatusMarker",
    "formats.voc_blocks:Kind": "BlockType",
    "host.clock:WallClock.right_of_way": "drawing_first",
    "host.pyglet_window:Pane": "PygletWindow",
    "host.scale_shader:Lens": "ScaleShader",
    "host.window:open_monitor": "open_window_loop",
    "host.window_loop:Monitor": "WindowLoop",
    "launcher.preview:Preview": "TileSetPreview",
    "machine.sound.card_filter:Circuit": "CardFilter",
    "machine.sound.game_sound:Jukebox": "GameSound",
    "machine.sound.render_ahead:Portion": "Rendered",
    "machine.sound.render_ahead:RenderAhead.circuit": "card_filter",
    "machine.sound.render_ahead:Supply": "RenderAhead",
    "machine.sound.requests:Setup": "SoundSettings",
    "machine.sound.voc_cursor:PIECE_SECONDS": "CHUNK_SECONDS",
    "machine.sound.voc_cursor:Piece": "Chunk",
    "machine.sound.voc_cursor:Tape": "VocCursor",
    "machine.sound.voc_cursor:VocCursor.pieces": "chunks",
    "machine.sound.voice:Voice.supply": "rendered",
    "machine.sound.voice:Voice.tape": "cursor",
    "machine.sound.worker:Player": "SoundWorker",
    "play.game:Game.play_computer_turn": "play.turn_loop:play_computer_turn",
    "play.game_screen:Table": "GameScreen",
    "play.match:Outcome": "MatchGame",
    "play.replay_gif:film": "replay_gif",
    "play.replay_screen:Progress": "ReplayBar",
    "play.replay_screen:Watch": "ReplayScreen",
    "storage.home:Home.make_shelves": "make_folders",
    "storage.home:SHELVES": "FOLDERS",
    "tanks.computer.auto_setup:pitch_camp": "auto_setup",
    "tanks.computer.costs:View": "Obstacles",
    "tanks.computer.evaluation:Judge": "Evaluator",
    "tanks.computer.evaluation:Verdict": "Evaluation",
    "tanks.computer.tank_plans:Deed": "TankPlan",
    "tanks.computer.winning_turn:finish": "winning_turn",
    "tanks.screens.animator:Show": "BattleAnimator",
    "tanks.screens.new_battle:HandOver": "tanks.screens.setup_flow:HandOver",
    "tanks.screens.new_battle:Muster": "NewBattleFlow",
    "tanks.screens.view:View": "BattleView",
    "tanks.screens.words:toll_words": "losses_words",
    "tiles.install:Parcel": "TileImport",
    "tiles.install:TileImport.mend": "failures",
    "tiles.tileset:PICTURE_SUFFIXES": "SUFFIXES",
    "ui.active_tiles:Wardrobe": "ActiveTileSet",
    "ui.desk:Desk.after": "scheduler.after",
    "ui.desk:Desk.cancel": "scheduler.cancel",
    "ui.desk:Desk.post": "scheduler.post",
    "ui.desk:Desk.think": "scheduler.in_background",
    "ui.identity_cache:Kept": "IdentityCache",
    "ui.widgets:spoken": "text_of",
}
_WITH_OLD_NAMES = {old.partition(":")[0] for old in RENAMED if ":" in old}


def _old_name(module: ModuleType, name: str) -> Any:
    new = RENAMED.get(f"{module.__name__.removeprefix('retro.')}:{name}")
    if new is None:
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
    path, _, name = new.rpartition(":")
    return getattr(import_module(f"retro.{path}") if path else module, name)


def _old_member(owner: type, new: str) -> Any:
    """A method's new name, its path through an attribute, or a function that takes the object."""
    path, _, name = new.rpartition(":")
    if path:
        return lambda self, *args: getattr(import_module(f"retro.{path}"), name)(self, *args)
    return getattr(owner, name, None) or property(attrgetter(name))


def _add_old_names(module: ModuleType) -> None:
    vars(module)["__getattr__"] = partial(_old_name, module)
    for old, new in RENAMED.items():
        path, _, name = old.partition(":")
        if f"retro.{path}" == module.__name__ and "." in name:
            class_name, member = name.split(".")
            owner = getattr(module, class_name)
            setattr(owner, member, _old_member(owner, new))


class _Loader:
    """Loads a module as usual, then gives it its old names."""

    def __init__(self, usual: Any) -> None:
        self._usual = usual

    def __getattr__(self, name: str) -> Any:
        return getattr(self._usual, name)

    def exec_module(self, module: ModuleType) -> None:
        self._usual.exec_module(module)
        _add_old_names(module)


class _Finder:
    """An import hook: an old module path gives the module at its new path."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, inside = name.partition(".")
        loader: Any = self
        if package == "retro" and inside in RENAMED:
            return ModuleSpec(name, loader)
        if package == "retro" and inside in _WITH_OLD_NAMES:
            if spec := PathFinder.find_spec(name, path):
                spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
            return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual empty module will do, since it is replaced."""

    def exec_module(self, module: ModuleType) -> None:
        new = RENAMED[module.__name__.removeprefix("retro.")]
        sys.modules[module.__name__] = import_module(f"retro.{new}")


def install() -> None:
    sys.meta_path.insert(0, _Finder())
