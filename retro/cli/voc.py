"""`retro voc info`, `play` and `convert`. numpy is slow to load, so it waits until it is needed."""

import time
from argparse import Namespace

from retro.cli.options import run_settings, warn_of, write_output
from retro.errors import Refused, naming
from retro.formats import wav
from retro.formats.voc import ENDLESS, SIZE_LIMIT, SOURCE_LIMIT, Stretch, Voc, read_voc
from retro.formats.voc_blocks import Block, Blocks, BlockType
from retro.host.audio import open_output
from retro.machine.sound.cards import Card, pick_card
from retro.storage.files import read_file
from retro.storage.kinds import VOC, Family, is_named_as, kind_of

_TEXT_SHOWN = 200


def info(args: Namespace) -> None:
    """List a file's blocks, and sum it up."""
    voc, blocks = read_file(args.file, SIZE_LIMIT, lambda data: (read_voc(data), Blocks(data)))
    print(f"Creative Voice File, version {blocks.version >> 8}.{blocks.version & 0xFF:02}")
    print(f"{'offset':>8}  block")
    for block in blocks:
        number = "" if block.kind is BlockType.SKIPPED else block.kind.value
        copies = f" ({block.copies} blocks)" if block.copies > 1 else ""
        name = block.kind.name.lower().replace("_", " ")
        print(f"{block.offset:8}  {number:1} {name:13} {_details(block)}{copies}".rstrip())
    sides = "stereo" if voc.channels == 2 else "mono"
    ending = ", with an endless loop counted once" if voc.endless else ""
    print(f"{voc.seconds:.3f} s, {voc.rate} Hz, {sides}{ending}")
    warn_of(args.file, voc.warnings)


def _details(block: Block) -> str:
    if block.format:
        form = f"{block.format.rate} Hz" if block.kind is BlockType.SILENCE else block.format
        return f"{form}, {int(block.frames)} frames, {block.seconds:.3f} s"
    if block.kind is BlockType.MARKER:
        return str(block.value)
    if block.kind is BlockType.REPEAT:
        return "endless" if block.value + 1 == ENDLESS else f"plays {block.value + 1} times"
    if block.kind is BlockType.TEXT:
        # Escaped, so that a file cannot send control codes to the terminal.
        return ascii(block.body[:_TEXT_SHOWN].rstrip(b"\0").decode("cp437"))
    return "sets the format of the next sound" if block.kind is BlockType.EXTENDED else ""


def play(args: Namespace) -> None:
    """Play a file through the card, at the player's volumes. An endless loop plays once."""
    from retro.machine.sound.driver import Driver
    from retro.machine.sound.voice import DONE, PLAYING

    voc = read_file(args.file, SIZE_LIMIT, read_voc)
    warn_of(args.file, voc.warnings)
    _, settings = run_settings(args)
    card = pick_card(settings.card)
    if not (output := open_output(args.audio)):
        return
    driver = Driver(card, output)
    driver.set_volumes(settings.master, settings.voice, settings.music)
    try:
        driver.initialise()
        print(f"Playing {voc.seconds:.3f} s on the {card.title}.", flush=True)
        driver.play(voc, endless=False)
        shown = PLAYING
        while (pause := driver.serve()) is not None:
            if (status := driver.status) not in (shown, DONE):
                print(f"marker {(shown := status)}", flush=True)
            time.sleep(min(pause, 0.05))  # often, so that each marker is printed as it passes
    finally:
        driver.terminate()


def convert(args: Namespace) -> None:
    """VOC to WAV, or any other sound to VOC. With a card, as that card sounds it."""
    data = read_file(args.source, SOURCE_LIMIT, bytes)
    kind, suffix = kind_of(data), args.target.suffix.upper()
    card = pick_card(args.card) if args.card else None
    made = ".WAV" if kind is VOC else ".VOC"
    with naming(args.source):
        if kind.family is Family.SOUND and suffix != made and is_named_as(Family.SOUND, suffix):
            same = suffix == f".{kind.name}"
            cause = f"is a {kind.name} file already" if same else f"cannot become {suffix}"
            raise Refused(f"{cause}. Name a {made} to convert it to.")
        if kind is VOC:
            voc = read_voc(data)
            warn_of(args.source, voc.warnings)
            data = _as_wav(voc, card)
        else:
            from retro.machine.sound.importer import plain_voc

            data = plain_voc(data, card)
    write_output(args.source, args.target, data)


def _as_wav(voc: Voc, card: Card | None) -> bytes:
    match voc.parts:
        case [Stretch(voc.rate, channels, samples)] if not card:
            return wav.write_wav(voc.rate, channels, [samples])
    from retro.machine.sound import render

    return wav.write_wav(*render.through_card(voc, card) if card else render.plain(voc))
