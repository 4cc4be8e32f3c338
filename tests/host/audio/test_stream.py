"""The miniaudio output, with a device that the test plugs, pulls and reads."""

from itertools import count
from types import SimpleNamespace

import pytest

from retro.host.audio import stream
from retro.host.audio.device import DeviceError
from retro.machine.sound.cards import CARDS
from retro.machine.sound.driver import Driver
from retro.machine.sound.output import NoDevice
from tests.sound_kit import RATE, samples, voc, wide

COUNTING = voc(wide(range(30_000)))


@pytest.fixture
def devices(monkeypatch):
    class Device:
        present = starts = True
        keeps_queue = False

        def __init__(self):
            if not Device.present:
                raise DeviceError
            self.running = self.closed = False
            Device.opened.append(self)

        def start(self, feed):
            self.feed, self.running = feed, Device.starts

        def stop(self):
            self.running = False

        def close(self):
            self.closed = True

        def hear(self, frames):
            return samples(self.feed.send(frames))[::2]

    Device.opened = []
    monkeypatch.setattr(stream, "Device", Device)
    return Device


@pytest.fixture
def driver(devices):
    driver = Driver(CARDS["sb16"], stream.Stream())
    driver.initialise()
    driver.play_music(COUNTING)
    driver.serve()
    return driver


def play_out(driver, device, late=0):
    """All that is heard until the device rests, and how often the driver was served."""
    heard, wake_ups = [], 0
    while pause := driver.serve():
        heard += device.hear(int((pause + late) * RATE))
        wake_ups += 1
    return heard, wake_ups


def test_a_lost_device_is_replaced_and_the_music_goes_on(devices, driver):
    (first,) = devices.opened
    assert first.hear(1000) == list(range(1000))
    first.running = False
    driver.serve()
    _, second = devices.opened
    assert first.closed and second.hear(1000) == list(range(1000, 2000))


def test_with_no_other_device_the_next_sound_looks_again(devices, driver):
    devices.opened[0].running = devices.present = False
    with pytest.raises(NoDevice, match="no sound device"):
        driver.serve()
    assert driver.serve() is None
    devices.present = True
    driver.play(voc(wide([50] * 4410)))
    driver.serve()
    assert devices.opened[-1].hear(1000)[-1] == 50


def test_a_device_that_keeps_stopping_is_given_up(devices, driver):
    devices.opened[0].running = devices.starts = False
    with pytest.raises(NoDevice, match="does not start"):
        for _ in range(3):
            driver.serve()


def test_a_device_that_falls_silent_without_a_word_is_replaced(devices, driver, monkeypatch):
    monkeypatch.setattr(stream, "time", SimpleNamespace(monotonic=count(1e9).__next__))
    devices.opened[0].hear(1000)
    for _ in range(10):
        driver.serve()
    _, second = devices.opened
    assert second.hear(1000) == list(range(1000, 2000))


def test_the_device_rests_in_silence(devices, driver):
    heard, _ = play_out(driver, devices.opened[0])
    (device,) = devices.opened
    assert not device.running
    assert len(heard) - 30_000 == pytest.approx(RATE / 2, abs=RATE / 10)


def test_music_is_unbroken_with_few_wake_ups_though_each_is_late(devices, driver):
    driver.stop()
    driver.play_music(voc(wide([100] * 3 * RATE)))
    heard, wake_ups = play_out(driver, devices.opened[0], late=0.2)
    assert set(heard[441 : 3 * RATE]) == {100}
    assert wake_ups < 10


def test_the_end_of_a_sound_is_known_at_once(devices, driver):
    """Or music that is asked for again just then would be taken to be playing still."""
    driver.play(voc(wide([50] * 2205)))
    seconds = 0
    while (pause := driver.serve()) and driver.status:
        seconds += len(devices.opened[0].hear(int(pause * RATE))) / RATE
    assert 0.05 < seconds < 0.1


def test_after_a_silence_no_sound_waits_behind_an_old_queue(devices, driver):
    devices.keeps_queue = True
    play_out(driver, devices.opened[0])
    first, second = devices.opened
    assert first.closed and not second.running
    driver.play_music(COUNTING)
    driver.serve()
    assert second.hear(1000) == list(range(1000))


def test_a_device_that_goes_in_silence_is_missed_only_by_the_next_sound(devices, driver):
    devices.keeps_queue, devices.present = True, False
    play_out(driver, devices.opened[0])
    driver.play(COUNTING)
    with pytest.raises(NoDevice, match="no sound device"):
        driver.serve()
