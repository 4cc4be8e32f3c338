"""What the screens say of a game with a friend."""

from retro.friends.protocol.friend_game import FRIEND, YOU, FriendGame
from retro.friends.session import Session

UNSAVED = "Not saved, so nothing is sent."


def whose_move(friend: FriendGame) -> str:
    """A few words, in lower case."""
    if friend.letter_unsent:
        return "send your letter"
    if friend.result:
        return {friend.side: "you won", "draw": "a draw"}.get(friend.result, "you lost")
    if friend.must_set_up:
        return "set up your army"
    if friend.my_turn:
        return "your move"
    if friend.state.accepted and not friend.state.begun and not friend.state.by_mail:
        return "friend is setting up"
    return "friend's move"


def link_words(session: Session) -> str:
    if session.friend and session.friend.state.by_mail:
        return "by mail"
    return "connected" if session.up else "not connected"


def absence(session: Session) -> str:
    """What to put over a game that cannot reach the friend. Otherwise nothing."""
    friend = session.friend
    if session.save_failure:
        return UNSAVED
    if friend is None or friend.state.by_mail or friend.result or session.up:
        return ""
    if session.failed:
        return "Not connected. Nothing is lost. Click Chat to call again."
    return "Waiting for your friend to come back. Nothing is lost."


def chat_line(who: str, text: str) -> str:
    return {YOU: "You: ", FRIEND: "Friend: "}.get(who, "") + text
