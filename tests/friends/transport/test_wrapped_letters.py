"""A whole letter is read however mail and chat programs wrapped it, and no other is."""

import html
import textwrap
from email.message import EmailMessage
from email.policy import SMTP
from functools import cache
from random import Random

import pytest

from retro.bluered.terms import BoardTerms
from retro.cli.main import main
from retro.errors import Refused
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.transport.letter import (
    FIRST_LINE,
    LAST_LINE,
    holds_letter,
    read_letters,
    write_letter,
)
from retro.storage.text import text_of
from retro.tanks.game import drawn_land
from retro.tanks.terms import BattleTerms
from tests.effort import tries
from tests.friends.desk_kit import window

NAMES = ["ann", "Ann Lee", "BOB", "R2D2", "DARKLORDOFTANKS", "A", "Анна", "p", "J. R. EWING"]
TALK = ["OK", "and the rest:", "2/2", "I HAD TO CUT IT IN 2", "<3", "(edited)"]


@cache
def invitation(number):
    """A letter and its packet. The note gives the last line every length."""
    terms = BattleTerms(land=drawn_land(1)) if number % 3 == 0 else BoardTerms()
    host = FriendGame.host(terms, True, bytes([number] * 8), b"host")
    host.say("x" * (number + 1))
    return write_letter(host), host.packet()


def stamp(random, name):
    hour, minute, second = random.randint(1, 12), random.randrange(60), random.randrange(60)
    return {
        "irc": f"<{name}> ",
        "irc log": f"[{hour:02}:{minute:02}:{second:02}] <@{name}>",
        "weechat": f"2026-03-27 {hour:02}:{minute:02}:{second:02}\t{name}\t",
        "whatsapp": f"\u200e[3/27/26, {hour}:{minute:02}:{second:02}\u202fPM] {name}: ",
        "android": f"27.03.26, {hour}:{minute:02} - {name}: ",
        "syslog": f"MAR 27 {hour}h{minute:02} {name} | ",
        "initials": f" {name}> ",
        "discord": f"{name} — Today at {hour}:{minute:02} PM\n",
        "slack": f"\n\n{name}\n  {hour}:{minute:02} AM\n",
        "telegram": f"\n{name}, [27 Mar 2026 at {hour}:{minute:02}]\n",
    }


def prefixed(random, text):
    name = random.choice(NAMES)
    style = random.choice(list(stamp(random, name)))
    return "".join(stamp(random, name)[style] + line for line in text.splitlines(True))


def split(random, text):
    """Cut anywhere among the lines of base 32, with a word from the other side between."""
    inside = range(text.index(FIRST_LINE) + len(FIRST_LINE), text.index(LAST_LINE))
    style = random.choice(["discord", "slack", "telegram", "whatsapp"])
    for at in sorted(random.sample(inside, random.randint(1, 2)), reverse=True):
        talk = stamp(random, random.choice(NAMES))[style] + random.choice(TALK) + "\n"
        between = random.choice(["", talk]) + stamp(random, random.choice(NAMES))[style]
        text = f"{text[:at]}\n{between}{text[at:]}"
    return text


def narrowed(random, text):
    width = random.randint(30, 59)
    return "".join(textwrap.fill(line, width) + "\n" for line in text.splitlines())


def reflowed(random, text):
    return textwrap.fill(text, random.randint(61, 200)) + "\n"


def quoted(random, text):
    return "On Monday, Ann wrote:\n" + textwrap.indent(text, random.choice(["> ", ">>", "| "]))


def flowed(random, text):
    """format=flowed with DelSp, which may break a line anywhere with a space."""
    width = random.randint(20, 78)
    pieces = (textwrap.wrap(line, width, drop_whitespace=False) for line in text.splitlines())
    return "".join(" \r\n> ".join(line) + "\r\n> " for line in pieces)


def page(random, text):
    def marked(letter):
        inside = random.choice(["<wbr>", "&shy;", "&#8203;", "</span><span lang=EN-GB>"])
        usual = html.escape(letter).replace(" ", "&nbsp;")
        return random.choices([usual, f"&#{ord(letter)};", inside + usual], [40, 1, 1])[0]

    line = random.choice(
        ["{}<br>", "<div>{}</div>", "<P CLASS=MsoNormal>{}<o:p></o:p></P>\n", "<tr><td>{}<BR/>"]
    )
    lines = (line.format("".join(map(marked, each))) for each in text.splitlines())
    start = "<html><style>P {margin:0}</style><!--[if mso]><xml/><![endif]--><![if !vml]><![x]>"
    return random.choice(["", start]) + "".join(lines)


def mailed(random, text, subtype="plain"):
    message = EmailMessage(SMTP.clone(max_line_length=random.choice([40, 76])))
    message["Subject"] = "Your move"
    encoding = random.choice(["8bit", "quoted-printable", "base64"])
    message.set_content(text, subtype, cte=encoding)
    if random.random() < 0.3:
        message.add_attachment(random.randbytes(300), "image", "png")
    return bytes(message).decode()


def html_mail(random, text):
    return mailed(random, page(random, text), "html")


def both_forms(random, text):
    message = EmailMessage()
    message.set_content(text, cte="quoted-printable")
    message.add_alternative(page(random, text), "html", cte="quoted-printable")
    return bytes(message).decode()


def attached(random, text):
    message = EmailMessage()
    message.set_content("See attached")
    data = text.encode(random.choice(["utf-8", "utf-8-sig", "utf-16"]))
    message.add_attachment(data, "application", "octet-stream", filename="TANKS.TXT")
    return bytes(message).decode()


def forwarded(random, mail):
    mark = f"part{random.random()}"
    head = f'Content-Type: multipart/mixed;\n boundary="{mark}"\n\n--{mark}\n\nFYI\n--{mark}\n'
    return f"From ann Mon\n{head}Content-Type: message/rfc822\n\n{mail}\n--{mark}--\n"


def in_turn(*steps):
    def wrap(random, text):
        for step in steps:
            text = step(random, text)
        return text

    return wrap


def plain(random, text):
    return text


CHATS = [plain, prefixed, split, quoted, flowed]
CHATS += [in_turn(narrowed, prefixed), in_turn(reflowed, prefixed), in_turn(split, quoted)]
MAILS = [plain, page, mailed, html_mail, both_forms, attached, in_turn(page, attached)]
MAILS += [in_turn(html_mail, forwarded, forwarded), in_turn(mailed, attached, forwarded)]


def wrapped(random, *letters):
    chat = "".join(random.choice(CHATS)(random, letter) for letter in letters)
    return random.choice(MAILS)(random, chat)


def test_a_whole_letter_is_read():
    for seed in range(tries(250)):
        letter, packet = invitation(seed % 75)
        text = wrapped(Random(seed), letter)
        assert holds_letter(text) and read_letters(text) == [packet], seed


def test_two_letters_in_one_text_are_both_read():
    for seed in range(tries(40)):
        letters, packets = zip(invitation(seed), invitation(seed + 1), strict=True)
        assert read_letters(wrapped(Random(seed), *letters)) == list(packets), seed


def test_an_attached_letter_is_read_beside_a_quoted_one():
    (old, first), (new, second) = invitation(1), invitation(2)
    message = EmailMessage()
    message.set_content(quoted(Random(1), old))
    message.add_attachment(new.encode(), "application", "octet-stream")
    assert read_letters(str(message)) == [first, second]


def test_a_damaged_or_cut_letter_says_so():
    for seed in range(tries(30)):
        random, lines = Random(seed), invitation(seed)[0].splitlines(True)
        at = random.randrange(3, len(lines) - 2)
        slip = "B" if lines[at][0] == "A" else "A"
        harmed = random.choice(["", lines[at][1:], slip + lines[at][1:]])
        text = wrapped(random, "".join([*lines[:at], harmed, *lines[at + 1 :]]))
        assert all("is damaged" in str(each) for each in read_letters(text)), seed
        cut = random.choice(MAILS)(random, prefixed(random, "".join(lines[: at + 1])))
        assert all("cut short" in str(each) for each in read_letters(cut)), seed


@pytest.mark.parametrize(
    "text",
    [
        "Content-Type: message/rfc822\n\n" * 3000,
        "Content-Type: text/plain\n\n" * 20_000,
        "".join(f"Content-Type: multipart/mixed; boundary={n}\n\n--{n}\n" for n in range(2000)),
        'Content-Type: multipart/mixed; a="' + ";" * 500_000,
        "Content-Type: multipart/mixed; boundary*=a; boundary*0=b\n\n",
        "Content-Type: multipart/mixed; boundary*=idna''%ff\n\n\udc80",
        "<a " * 100_000,
        "<b>" + "<!--" * 100_000,
        "<b><![?]>&#" + "9" * 5000 + ";",
    ],
    ids=range(9),
)
@pytest.mark.thorough
def test_hostile_wrapping_hides_no_letter_and_makes_none(text):
    letter, packet = invitation(1)
    assert read_letters(f"{text}\n{letter}") == [packet]
    assert not holds_letter(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<p>" * 100_001, "too long"),
        ("<a " + "b " * 400_000, "too long"),
        ("[BEGIN RETRO " * 1001, "over 1,000 letters"),
        ("[END RETRO " * 1001, "over 1,000 letters"),
    ],
    ids=range(4),
)
def test_a_text_past_a_limit_is_refused_as_that(text, cause):
    with pytest.raises(Refused, match=cause):
        read_letters(text)


def test_a_letter_is_read_from_a_mail_with_a_large_photograph():
    letter, packet = invitation(1)
    message = EmailMessage(SMTP)
    message.set_content(letter, cte="base64")
    message.add_attachment(Random(1).randbytes(tries(1_500_000)), "image", "jpeg")
    assert read_letters(forwarded(Random(1), bytes(message).decode())) == [packet]


def test_a_letter_is_read_from_a_large_web_page():
    letter, packet = invitation(1)
    rows = '<tr class="a b"><td><a href="/mail/1">An older mail &amp; more</a></td></tr>\n'
    assert read_letters(rows * tries(7000) + page(Random(1), letter)) == [packet]


@pytest.mark.parametrize("on_launcher", [False, True])
def test_a_letter_in_several_messages_is_pasted_one_by_one(two, home, on_launcher):
    player, letter = window(home) if on_launcher else two("bluered")[0], invitation(1)[0]
    first, second = (letter.index(FIRST_LINE) + more for more in (50, 110))
    player.host.copy(letter[second:])
    player.press("ctrl+v")
    assert "First paste the part with" in player.note
    for part in (letter[:first], letter[first:second]):
        player.host.copy(part)
        player.press("ctrl+v")
        assert "next message" in player.screen.text.replace("\n", " ")
    player.host.copy(letter[second:])
    player.click("Paste the rest")
    if on_launcher:
        player.click("Open it")
    assert player.widget("Accept")


@pytest.mark.parametrize(("words", "cause"), [(5000, "damaged"), (100_000, "too long")])
@pytest.mark.thorough
def test_endless_guesses_are_given_up(words, cause):
    (found,) = read_letters(f"{FIRST_LINE}\n{'AB CD ' * words}\n{LAST_LINE}")
    assert isinstance(found, Refused) and cause in str(found)


@pytest.mark.parametrize(
    ("name", "wrap", "encoding"),
    [
        ("move.eml", html_mail, "utf-8"),
        ("move", attached, "utf-8"),
        ("move.html", page, "utf-16"),
        ("move.txt", prefixed, "utf-16"),
        ("chat.txt", split, "utf-8-sig"),
    ],
)
def test_it_opens_by_command_by_drop_and_by_paste(two, tmp_path, name, wrap, encoding):
    (path := tmp_path / name).write_bytes(wrap(Random(1), invitation(1)[0]).encode(encoding))
    reply, home = tmp_path / "reply", str(tmp_path / "eve")
    assert main(["mail", "answer", str(path), str(reply), "--bot", "easy", "--home", home]) == 0
    assert read_letters(reply.read_text())[0].game_id == invitation(1)[1].game_id
    ann, bob = two("bluered")
    ann.drop(path)
    bob.desk.host.copy(text_of(path.read_bytes()))
    bob.press("ctrl+v")
    assert ann.widget("Accept") and bob.widget("Accept")
