"""Taking off what a mail program puts round a text: MIME parts, their encodings, and HTML."""

import re
from collections.abc import Iterator
from contextlib import suppress
from email import message_from_bytes
from email.policy import Compat32
from html.parser import HTMLParser

from retro.errors import Refused
from retro.storage.text import is_text, text_of

_MIME_HEADER = re.compile(r"(?im)^content-(type|transfer-encoding):")
_MAIL_EFFORT = 1_000_000
"""About twice what 2 MiB of real mail with ten nested parts takes. See `_mail_effort`."""
_PAGE_EFFORT = 400_000
"""Enough for some 40,000 tags with their attributes. See `_page_effort`."""
TOO_LONG = "The text is too long to sort out. Copy only the last letter."
_LONGEST_HEADER = 1000
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufeff]")
_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_MARKUP = re.compile(r"<[A-Za-z]|&#?\w+;")
_WITHIN_A_LINE = {"a", "b", "code", "em", "font", "i", "mark", "span", "strong", "tt", "u", "wbr"}


def readings(text: str) -> Iterator[str]:
    """The text as it came, with mail taken off, and with HTML too. Too much HTML is refused.

    Nothing says for sure what a pasted text is: a chat's `<ann>` looks like HTML too.
    """
    yield _visible(text)
    parts = list(_mail_parts(text))
    if parts != [text]:
        yield _visible("\n".join(parts))
    if pages := set(filter(_MARKUP.search, parts)):
        if sum(map(_page_effort, pages)) > _PAGE_EFFORT:
            raise Refused(TOO_LONG)
        shown = {page: _shown(page) for page in pages}
        yield _visible("\n".join(shown.get(part, part) for part in parts))


def _visible(text: str) -> str:
    return _SPACE.sub(" ", _INVISIBLE.sub("", text))


def _mail_parts(whole: str) -> Iterator[str]:
    """Each body and attachment, also of a mail that is itself attached as a file."""
    waiting, effort = [whole], 0
    while waiting:
        text = waiting.pop()
        header = _MIME_HEADER.search(text)
        if header and (effort := effort + _mail_effort(text)) <= _MAIL_EFFORT:
            # Earlier headers do not matter, and may follow anything that a program puts first.
            yield text[: header.start()]
            waiting += reversed(_payloads(text[header.start() :]))
        else:
            yield text


def _mail_effort(mail: str) -> int:
    """The parser holds each line against every boundary that is open, and builds each part."""
    lines = mail.count("\n") + mail.count("\r") - mail.count("\r\n")
    parts = mail.count("\n--") + mail.count("\r--")
    return lines * (10 + mail.lower().count("boundary")) // 2 + 50 * parts + len(mail) // 20


def _page_effort(page: str) -> int:
    """The parser takes a step for each tag and entity, and wherever an attribute can begin."""
    return 4 * page.count("<") + sum(map(page.count, "&\"'/")) + len(page.split(None, _PAGE_EFFORT))


class _ShortHeaders(Compat32):
    """The parser's time grows with the square of a header's length."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return value[:_LONGEST_HEADER].strip()  # it knows no encoding with a space beside it


def _payloads(mail: str) -> list[str]:
    try:
        message = message_from_bytes(mail.encode(errors="replace"), policy=_ShortHeaders())
        payloads = [part.get_payload(decode=True) for part in message.walk()]
    except (RecursionError, TypeError, ValueError):  # endless nesting, or a malformed boundary
        return []
    return [text_of(data) for data in payloads if isinstance(data, bytes) and is_text(data)]


class _Page(HTMLParser):
    """Gathers the text of HTML, in lines."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _WITHIN_A_LINE:
            self.pieces.append("\n")


def _shown(text: str) -> str:
    page = _Page()
    with suppress(ValueError):  # a character's number of thousands of digits
        # The parser fails on an unknown `<![`. Closing it takes quadratic time over unfinished
        # tags, so a last tag makes it give up its text instead.
        page.feed(text.replace("<![", "<!") + "<br>")
    return "".join(page.pieces)
