"""What a live link tells the player when it is not up, and what its servers have to say."""

from retro.friends.protocol.friend_game import printable

NO_FRIEND = "Waiting for your friend to come back."
NO_HOST = "Nobody is waiting under that code. Check it, or have your friend host again."
HOST_SILENT = "Your friend's computer does not answer. Try the same code again in a moment."
GUEST_SILENT = "Someone called, and then did not answer."
WRONG_CODE = "That code is wrong. Have your friend read it out again."
WRONG_GUESS = "Someone tried a wrong code."
CODE_HOLDS = "Your code still holds."
MAILBOX_BACK = f"The server answers again. {CODE_HOLDS}"
NEW_CODE = "The server has lost your old code. Read out the new one."
TOO_MANY_TRIES = "The code was tried three times without success. Host again for a new one."
TOO_LARGE = "Your friend's message is larger than the limit, and was not read."
OTHER_VERSION = (
    "Your friend's release speaks another version of the protocol. "
    "Both of you need the latest release."
)
LONGEST_QUOTE = 240
_WAYS_ROUND = "You can both name another under Servers, or play by mail."


def no_mailbox(address: str, cause: str = "") -> str:
    """`cause` is twisted's account of the failure."""
    if "certificate verify failed" in cause:
        return (
            f"The certificate of {address} cannot be verified. On Windows and macOS that is "
            "usual with wss://. Use ws:// under Servers: the game is encrypted either way."
        )
    return f"The server {address} does not answer. Is this computer on the network? {_WAYS_ROUND}"


def no_relay(address: str) -> str:
    return f"The relay {address} does not answer you or your friend. {_WAYS_ROUND}"


def server_says(text: object) -> str:
    return f"The server says: {_quoted(text)}"


def server_refuses(text: object) -> str:
    return f"The server refuses: {_quoted(text)} {_WAYS_ROUND}"


def _quoted(text: object) -> str:
    """A stranger's words: one short line, which cannot pass for the game's own."""
    line = printable(str(text)[: 10 * LONGEST_QUOTE]).replace('"', "'")
    return f'"{line}"' if len(line) <= LONGEST_QUOTE else f'"{line[:LONGEST_QUOTE]}..."'
