"""Windows, and the modal boxes built on them."""

from retro.ui.dialogs.dialog import Answers, Dialog, Question, ask, tell
from retro.ui.dialogs.prompt import NameBox

__all__ = ["Answers", "Dialog", "NameBox", "Question", "ask", "tell"]
