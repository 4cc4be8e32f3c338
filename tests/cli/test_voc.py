import io
import subprocess
import wave
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.cli.main import main
from retro.errors import Refused
from retro.formats.voc import read_voc
from retro.machine.sound.importer import plain_voc
from tests.sound_kit import (
    amplitude,
    block,
    decoded,
    marker,
    repeat,
    samples,
    silence,
    sine,
    sound,
    voc_bytes,
    wide,
)


def wav_bytes(data, width=2, channels=1, rate=11_025):
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes(data)
    return buffer.getvalue()


@pytest.fixture
def run(tmp_path, capsys):
    """Runs `retro voc COMMAND` on a file of these bytes. Names of files are in tmp_path."""

    def run(command, data, *rest):
        (tmp_path / "in").write_bytes(data)
        words = [str(tmp_path / word) if "." in word else word for word in rest]
        return main(["voc", command, str(tmp_path / "in"), *words]), *capsys.readouterr()

    return run


def written(path):
    with wave.open(str(path)) as file:
        return file.getframerate(), file.getnchannels(), samples(file.readframes(10**6))


def test_info_lists_the_blocks(run):
    blocks = block(5, b"Bang\x1b\0"), repeat(2, sound(bytes(500)), marker(7)), silence(100)
    status, out, err = run("info", voc_bytes(*blocks))
    assert (status, err) == (0, "")
    assert [" ".join(line.split()) for line in out.splitlines()] == [
        "Creative Voice File, version 1.10",
        "offset block",
        r"26 5 text 'Bang\x1b'",
        "36 6 repeat plays 3 times",
        "42 1 sound 10000 Hz, mono, 8-bit, 500 frames, 0.050 s",
        "548 4 marker 7",
        "554 7 end repeat",
        "558 3 silence 10000 Hz, 100 frames, 0.010 s",
        "565 0 end",
        "0.160 s, 10000 Hz, mono",
    ]


def test_convert_plays_an_endless_loop_once_and_warns_of_damage(run, tmp_path):
    status, _, err = run("convert", voc_bytes(repeat(0xFFFF, sound([127, 130])), end=b""), "o.wav")
    assert (status, written(tmp_path / "o.wav")) == (0, (10_000, 1, [-256, 512]))
    assert "warning: has no terminator" in err


def test_convert_with_a_card_sounds_like_it(run, tmp_path):
    run("convert", voc_bytes(wide(sine(3200, 0.1))), "o.wav", "--card", "sbpro")
    rate, channels, heard = written(tmp_path / "o.wav")
    assert (rate, channels) == (44_100, 1)
    assert amplitude(heard, 3200) == pytest.approx(16000 * 0.707, rel=0.01)


@pytest.mark.parametrize(
    ("width", "data", "expected"),
    [
        (1, b"\x7f\x82", [-256, 512]),
        (2, b"\1\0\xff\xff", [1, -1]),
        (3, b"\7\1\0\7\xff\xff", [1, -1]),
    ],
)
def test_wav_converts_to_voc(run, tmp_path, width, data, expected):
    assert run("convert", wav_bytes(data, width, channels=2), "O.VOC") == (0, "", "")
    made = (tmp_path / "O.VOC").read_bytes()
    assert (read_voc(made).rate, read_voc(made).channels, decoded(made)) == (11_025, 2, expected)


def test_sox_agrees_in_both_directions(run, tmp_path, need):
    need("sox")
    theirs, ours = tmp_path / "sox.wav", tmp_path / "o.voc"
    subprocess.run(["sox", "-n", "-b", "24", theirs, "synth", "0.1", "sine", "500"], check=True)
    assert run("convert", theirs.read_bytes(), "o.voc")[0] == 0
    heard = samples(subprocess.check_output(["sox", ours, "-t", "s16", "-"]))
    assert heard == decoded(ours.read_bytes())
    assert amplitude(heard, 500, 48_000) > 20_000


@pytest.mark.parametrize(
    ("command", "data", "rest", "cause"),
    [
        ("info", b"GIF87a", [], "not a VOC"),
        ("play", voc_bytes(sound([1], codec=5)), ["--audio", "none"], "codec 5"),
        ("convert", voc_bytes(repeat(9999, silence(9999))), ["o.wav"], "10 minutes"),
        ("convert", voc_bytes(sound([1])), ["o.voc"], "a VOC file already"),
        ("convert", voc_bytes(sound([1])), ["o.mp3"], "cannot become .MP3. Name a .WAV"),
        ("convert", wav_bytes(bytes(12)), ["o.wav"], "a WAV file already"),
        ("convert", b"RIFF\0\0", ["o.voc"], "cannot be read as a WAV"),
        ("convert", b"GIF87a", ["o.voc"], "is not a sound file"),
        ("convert", wav_bytes(bytes(601), width=1, rate=1), ["o.voc"], "10 minutes"),
    ],
)
def test_a_refusal_names_file_and_cause_and_writes_nothing(
    run, tmp_path, command, data, rest, cause
):
    status, _, err = run(command, data, *rest)
    assert status == 1
    assert err.startswith(f"{tmp_path / 'in'}: ") and cause in err
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


@given(st.dictionaries(st.integers(0, 59), st.integers(0, 255), max_size=5), st.integers(0, 60))
def test_a_damaged_wav_converts_or_is_refused(damage, length):
    data = bytes(damage.get(at, byte) for at, byte in enumerate(wav_bytes(bytes(range(16)))))
    with suppress(Refused):
        assert read_voc(plain_voc(data[: 60 - length])).size <= 32
