"""The desktop's threads."""

from threading import Event

from retro.host.window.desktop import DesktopHost


def test_a_job_waits_while_jobs_are_held_and_then_goes_on():
    host, stepped = DesktopHost(None), Event()
    with host.holding_jobs():
        host.work(stepped.set)
        assert not stepped.wait(0.05)
    assert stepped.wait(60)
