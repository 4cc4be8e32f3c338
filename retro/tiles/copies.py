"""Which of a set's files are mere copies of shipped ones, from this version or an earlier."""

import zlib
from pathlib import Path

from retro.errors import Refused
from retro.formats.gif import MAX_BYTES
from retro.storage.files import has_bytes, read_file
from retro.storage.home import shipped

_RELEASED = {
    "CLASSIC": """
        03e24860 0599b1fe 07b3e0c0 0836723c 18faef26 2dcaa9cf 2df2d582 312fbea1 31a1d1e7 333298a4
        348025cc 36993913 3ce05280 3eb4e19d 4bbb583e 5421faa1 5f8b2998 64876a1e 66bcf721 6f8c61c1
        70573c65 799c7445 85b59a87 889ab626 894f2e70 8a907c11 8bcab0b4 8ed1a70e 9305519c 9cf5a85b
        9dd9efad a5187ff0 a8e35dbd afde6808 b6cd89c1 b944ec1c bde92480 c3fd8eb6 c5195edc c89d71ab
        caf7e08f d3c6474a d3fd9d67 ddc5848e e3547e85
    """,
    "CONTRAST": """
        04aee12b 0ba87250 0e3b925a 0ea7ef56 163f898b 2820fe1e 29ae9943 35b8e8ed 3c6d78af 3e860a86
        3fb64ff8 4965f082 4a1c4399 4ecd5f91 52eddb19 54e1c9a4 5584f8c8 59e35d9d 60019681 639ec82e
        6cea2ec3 810587fb 8270f7a7 87e4c524 998ffe59 9affb158 9c51401c 9e31cd56 a001841a a454bb58
        a4ef45b2 a82f2e41 b03fcb3e b10a2280 b66623f3 c03dfaa9 c110dceb c18c50eb c4d3a066 c69d0d05
        cbb48203 d1fcbec9 d2432b48 d3f5f653 da726faf e1be97fa e9a565b4 ece9ced0 efe82346 fe4ef9e6
    """,
    "DESERT": """
        1b651eb4 215a092f 257d1200 284ae2fa 2eb51339 314671a9 39a24dac 3abee16f 3f83f600 417f4ef5
        44ec68fc 4ab9cfae 4abeb1a7 4ad5ceba 53a564f6 5495801a 5be6b6ac 60297022 67cd6fe6 6869a37d
        6d0ca0ef 78765b49 7ec82620 845bff7c 880e7397 96b33ece 97ddc650 a748ea25 a859ac79 ae8f92ed
        b8d1dddd ba1f39a5 be242c56 c8973e4b cd56af3d d0a07064 d2627902 d2fc09dd d6642d61 d6ec1791
        df0bb624 e3713772 ea1d18be fbf29d20 fd0f2907
    """,
    "WINTER": """
        02421c09 044ca7f2 0b4d4fa5 0fa59c56 13ad8c33 163a737b 18d7edff 296bed70 2b3e0364 2bb8866a
        2c144e3e 2db8f537 31ddbcb2 32adb822 3884c792 392f19dd 393d765c 3963b230 4c59866d 5387b2a0
        5925c5b2 5f8c7cdd 6af4d125 6af612c1 6be47d70 707e9d57 945b9098 95cec42a 9a8b193d a02e50bf
        a9bdd8e1 b5e48ad5 cf35cdbf d2636a72 d2fecffe d7307458 e3084e90 e9b1c903 f22f41b2 f26ea47b
        fa2690fa
    """,
}
"""For each shipped set, the CRC-32 of the name and bytes of every file that a release has had.

Players' sets hold copies of these, so a file that is redrawn must stay in the table.
"""


def shipped_twins(path: Path) -> list[str]:
    """The shipped sets that have this very file, or once had."""
    try:
        data = read_file(path, MAX_BYTES, bytes)
    except Refused:
        return []
    tile = path.stem.upper()
    checksum = f"{zlib.crc32(tile.encode(errors='replace') + data):08x}"
    return [
        name
        for name, released in _RELEASED.items()
        if checksum in released or has_bytes(shipped_tile(name, tile), data)
    ]


def shipped_tile(gifset: str, tile: str) -> Path:
    return shipped("gifsets") / gifset / f"{tile}.GIF"
