"""The window in which the title, the briefing and the other texts are typed."""

from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.rng import Rng, fresh_seed
from retro.play.scenario.reading import LONGEST
from retro.tanks.maps.random import random_title
from retro.tanks.screens.scenario_editor.in_hand import DraftInHand
from retro.ui.dialogs.window import Window
from retro.ui.looks.dos import DOS
from retro.ui.screen import DeskServices
from retro.ui.widgets.text_box import TextBox, WrappedBox

_FIELDS = {
    "title": (1, "Title", ""),
    "briefing": (8, "Briefing", "The story before the battle"),
    "taunt": (2, "Taunt", "What the enemy says, if anything"),
    "hint": (2, "Hint", "Advice, for a player who has lost"),
    "victory": (2, "Victory", "What a winner reads"),
}
_BRIEFINGS = (
    "Scouts have seen the enemy's tanks at first light. Your crews are ready, and await orders.",
    "The truce is over. Your {sister|brother} has crossed the border, and must be turned back.",
    "No help can reach you before nightfall. Use the ground well, and make every shell count.",
)


class StoryWindow(Window):
    """Each letter goes into the draft at once, so there is nothing here to lose."""

    key_help = (
        ("Letters, Ctrl+V", "type, paste"),
        ("Enter", "a new paragraph"),
        ("Tab, Esc", "the next box, close"),
    )

    def __init__(self, desk: DeskServices, work: DraftInHand) -> None:
        super().__init__(desk, DOS, "Story", DOS.mode.rect)
        self._work, self._boxes, y = work, dict[str, TextBox](), 56
        for keyword, (lines, label, _) in _FIELDS.items():
            text, rect = work.now.texts.get(keyword, ""), Rect(16, y, 608, 16 * lines + 6)
            # Words for both twins may be longer together than either reads.
            longest = max(LONGEST[keyword], len(text))
            box = (WrappedBox if lines > 1 else TextBox)(rect, label, DOS, longest)
            box.set(text, selected=keyword == "title" and bool(text))
            box.when_full = f"The {keyword} has {LONGEST[keyword]} letters at most."
            self._boxes[keyword], y = box, rect.bottom + 26
        self.widgets += self._boxes.values()
        self.add_buttons({"Done": self.back, "Suggest": self._suggest})

    def _keep(self) -> None:
        draft = self._work.now
        for keyword, box in self._boxes.items():
            if box.text != draft.texts.get(keyword, ""):
                draft = draft.with_text(keyword, box.text)
        self._work.change(draft, stroke=self)

    def typed(self, text: str) -> None:
        try:
            super().typed(text)
        finally:  # a text that is too long is refused, but its beginning is taken
            self._keep()

    def key(self, name: str) -> None:
        super().key(name)
        self._keep()

    def pasted(self, text: str) -> None:
        """A blank line stays the end of a paragraph."""
        box = self.text_box
        if not isinstance(box, WrappedBox):
            super().pasted(text)
            return
        for number, paragraph in enumerate(text.strip().replace("\r", "").split("\n\n")):
            if number:
                box.break_line()
            super().pasted(paragraph)

    def submit(self) -> None:
        if isinstance(box := self.text_box, WrappedBox):
            box.break_line()
        else:
            self.focus += 1

    def wheel(self, down: int) -> None:
        if box := self.text_box:
            box.arrow(0, 1 if down > 0 else -1)

    def _suggest(self) -> None:
        """So that the mouse alone will do. It replaces nothing that was typed."""
        rng, title, briefing = Rng(fresh_seed()), *list(self._boxes.values())[:2]
        if title.selected or not title.text:
            title.set(random_title(rng), selected=True)
        if briefing.text in ("", *_BRIEFINGS):
            briefing.set(rng.choice([text for text in _BRIEFINGS if text != briefing.text]))
        self._keep()

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        for keyword, (_, label, about) in _FIELDS.items():
            box = self._boxes[keyword]
            x, y = box.rect.x, box.rect.y - 19
            frame.text(DOS.font, (x, y), label, Ink.AMBER, shadow=Ink.BLACK)
            frame.text(NARROW, (x + 80, y + 4), about, Ink.LIGHT)
            if box.active:
                count = f"{len(box.text)} of {LONGEST[keyword]}"
                frame.text(NARROW, (box.rect.right, y + 4), count, Ink.LIGHT, "right")
        frame.text(NARROW, (320, 41), self._work.checked.mistake, Ink.ORANGE, "centre")
