"""The command line on a terminal."""

import io
import sys
import time

from cluster_validity.__main__ import _watched
from cluster_validity.jobs import Progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def slow_job():
    for step in range(1, 5):
        time.sleep(0.2)
        yield Progress("Counting", step / 5)
    return "finished"


def test_long_work_shows_a_progress_bar(monkeypatch):
    monkeypatch.setattr(sys, "stderr", Terminal())
    assert _watched(slow_job()) == "finished"
    assert "Counting  80%" in sys.stderr.getvalue()
