from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.host.viewport import (
    Viewport,
    bounded_size,
    centred_on,
    fitted_size,
    kept_on,
    starting_size,
)
from retro.machine.geometry import Rect
from tests.effort import tries

VGA = 640, 480


@pytest.mark.parametrize(
    ("mode", "desktop", "scale", "size"),
    [
        (VGA, (1366, 768), 0, VGA),
        (VGA, (1920, 1080), 0, (1280, 960)),
        (VGA, (2560, 1440), 0, (1280, 960)),  # 3x would leave no room for the title bar
        (VGA, (3840, 2160), 0, (2560, 1920)),
        ((800, 600), (1920, 1080), 0, (800, 600)),
        ((800, 600), VGA, 0, (800, 600)),
        (VGA, (1920, 1080), 1, VGA),
    ],
)
def test_the_window_starts_at_the_largest_scale_that_fits(mode, desktop, scale, size):
    assert starting_size(mode, desktop, scale) == size


@pytest.mark.parametrize(
    ("window", "rect"),
    [
        (VGA, (0, 0, 640, 480)),
        ((1279, 2000), (319, 760, 640, 480)),
        ((1920, 1080), (320, 60, 1280, 960)),
        ((1921, 1443), (0, 1, 1920, 1440)),
        ((320, 480), (0, 120, 320, 240)),
    ],
)
def test_clicks_land_true_to_the_edge_and_not_beyond(window, rect):
    viewport, rect = Viewport(VGA, window, window), Rect(*rect)
    assert viewport.rect == rect

    def under(x, y):
        return viewport.point(x, window[1] - 1 - y)

    assert under(rect.x, rect.y) == (0, 0)
    last = (639, 479) if rect.width >= 640 else (638, 478)
    assert under(rect.right - 1, rect.bottom - 1) == last
    beside = (rect.x - 1, rect.y), (rect.x, rect.y - 1), (rect.right, rect.y), (rect.x, rect.bottom)
    assert [under(*at) for at in beside] == [None] * 4


def test_every_pixel_is_as_wide_as_every_other():
    viewport = Viewport(VGA, (1999, 1500), (1999, 1500))
    columns = [at[0] for x in range(1999) if (at := viewport.point(x, 700))]
    assert columns == [x for x in range(640) for _ in range(3)]


def test_a_framebuffer_larger_than_the_windows_units():
    viewport = Viewport(VGA, pixels=(2000, 1500), units=(1000, 750))
    assert (viewport.scale, viewport.rect) == (3, (40, 30, 1920, 1440))
    assert viewport.point(20, 734.5) == (0, 0)
    assert viewport.point(21.5, 733) == (1, 1)
    assert viewport.point(979.5, 15) == (639, 479)
    assert viewport.point(19.5, 300) is viewport.point(300, 14.5) is None


def test_a_window_that_grows_is_moved_only_as_far_as_it_must_be():
    second = Rect(1920, 0, 1920, 1080)
    assert kept_on(second, (2000, 100), (1280, 960)) == (2000, 100)
    assert kept_on(second, (3000, 500), (1280, 960)) == (2552, 80)
    assert kept_on(second, (3000, 500), (2560, 1920)) == (1920, 40)


@pytest.mark.parametrize(
    ("mode", "desktop", "size"),
    [
        (VGA, (1920, 1080), (1280, 960)),
        ((800, 600), (1920, 1080), (1280, 960)),
        (VGA, (1366, 768), (911, 683)),
        (VGA, (1680, 1100), (1280, 960)),  # a whole scale is near enough
        (VGA, (1080, 1920), (1064, 798)),
        ((800, 600), (1024, 600), (693, 520)),
    ],
)
def test_the_first_window_uses_most_of_the_desktop(mode, desktop, size):
    assert fitted_size(mode, desktop) == size


MODES = st.sampled_from([VGA, (800, 600)])
SIZES = st.tuples(st.integers(640, 4000), st.integers(480, 2400))


@given(MODES, SIZES, st.integers(0, 8))
def test_no_setting_gives_a_window_that_leaves_the_desktop(mode, desktop, scale):
    for size in (fitted_size(mode, desktop), bounded_size(mode, desktop, scale)):
        place = Rect(*centred_on(Rect(0, 0, *desktop), size), *size)
        assert place.x >= 0 and place.right <= desktop[0]
        assert place.y >= 30 and place.bottom <= desktop[1]


@pytest.mark.parametrize(
    ("window", "rect"),
    [((1920, 1080), (240, 0, 1440, 1080)), ((1278, 960), (0, 1, 1278, 958))],
)
def test_a_fitted_picture_touches_two_sides(window, rect):
    assert Viewport(VGA, window, window, fit=True).rect == rect


@settings(max_examples=tries(15))
@given(SIZES)
def test_every_pixel_of_a_fitted_picture_can_be_clicked_and_all_are_even(window):
    viewport = Viewport(VGA, window, window, fit=True)
    columns = Counter(at[0] for x in range(window[0]) if (at := viewport.point(x, window[1] // 2)))
    assert list(columns) == list(range(640))
    assert max(columns.values()) - min(columns.values()) <= 1
