"""Copying a link, and opening one. What a link holds is shown before anything is stored."""

from functools import partial

from retro.errors import Refused, naming
from retro.formats.link import Linked, holds_link, read_link, write_link
from retro.friends.screens.entry import offer_letter
from retro.friends.transport.letter import LINKED_NAME, holds_letter
from retro.play.game import AnyGame
from retro.play.savefile import SIGNATURES
from retro.play.screens.replay_screen import ReplayScreen
from retro.storage.settings import NO_SITE
from retro.ui.dialogs import Answers
from retro.ui.dialogs.loading import work_then
from retro.ui.screen import DeskServices
from retro.workshop.importing.linked import LinkPlan, plan_link
from retro.workshop.importing.secrets import without_secrets
from retro.workshop.screens.contents import offer, player_of

_NO_SITE = (
    "Link copied. Your friend pastes it in the game with Ctrl+V. "
    "For a link that opens in a browser, set site in RETRO.CFG."
)


def copy_link(desk: DeskServices, name: str, data: bytes) -> None:
    if data[:8] in SIGNATURES:
        with naming(name):
            data = without_secrets(data)
    if (site := desk.settings.site) == NO_SITE:
        link = write_link("", Linked(name, data))
        desk.host.copy(f"Copy all of this, and press Ctrl+V in Retro Regime: {link}")
        desk.say(_NO_SITE)
    else:
        desk.host.copy(write_link(site, Linked(name, data)))
        desk.say("Link copied. Your friend opens it in a browser, or pastes it in the game.")


def open_link(desk: DeskServices, text: str) -> None:
    """The first link in a text. A letter in plain text will do too."""
    if holds_link(text) and (file := read_link(text)).name != LINKED_NAME:
        work_then(desk, "A link", plan_link(desk.home, file), partial(_offer, desk))
    elif holds_letter(text):
        offer_letter(desk, text)
    else:
        raise Refused("There is no link or letter on the clipboard.")


def _offer(desk: DeskServices, linked: LinkPlan) -> None:
    also: Answers = {}
    if linked.game and not linked.game.is_setup:
        also = {"Watch": partial(_watch, desk, linked.game)}
    elif play := player_of(desk, linked.plan):
        also = {"Play": play}
    offer(desk, "This link holds", linked.plan, lambda undo: None, also, unasked=False)


def _watch(desk: DeskServices, game: AnyGame) -> None:
    desk.push(ReplayScreen(desk.openers.display(desk, game)))
