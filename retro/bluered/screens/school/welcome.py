"""The title, which offers a first-time player the first lesson.

What its buttons lead to is imported when they are clicked, so that it shows sooner.
"""

from functools import partial

from retro.bluered.game import BlueRed
from retro.bluered.screens.dialogs import Poster
from retro.catalogue import BLUE_VS_RED
from retro.play.scenario import LESSON
from retro.storage.history import has_played
from retro.ui.screen import DeskServices

_CREDIT = "Freeware by Guilhem Mouton, May 1997.\nAn unofficial recreation."
_OFFER = "New to the game? The first lesson takes two minutes."


def _answer_offer(desk: DeskServices, wanted: bool) -> None:
    desk.change("offer_lesson", False)
    if wanted:
        from retro.bluered.scenarios.library import load_scenario, shipped_of
        from retro.bluered.screens.school.lists import begin

        begin(desk, load_scenario(shipped_of(LESSON)[0]))


def _play(desk: DeskServices) -> None:
    from retro.play.screens.game_list import offer_to_continue

    offer_to_continue(desk, BlueRed)


def welcome(desk: DeskServices) -> None:
    text, answers = _CREDIT, {"Play": partial(_play, desk)}
    if desk.settings.offer_lesson and not has_played(desk.home, BLUE_VS_RED):
        answer = partial(_answer_offer, desk)
        text = f"{_CREDIT}\n\n{_OFFER}"
        answers = {"First lesson": partial(answer, True), "Play": partial(answer, False)}
    title = Poster(desk, "Welcome", "BRTITLE", text, "TITLE", answers)
    title.focus = -1
    desk.push(title)
