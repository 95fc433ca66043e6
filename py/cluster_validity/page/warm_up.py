"""A small throwaway analysis while the page is idle.

A browser first runs WebAssembly through a quick compiler, and optimises only the loops that it
has seen working. Without this, the user's first large file would pay for that.
"""

from contextlib import suppress
from random import Random

from ..analysis import Analysis
from ..jobs import finish
from ..reading.dataset import Reading
from ..reading.source import Source, decode
from ..sampling import uniform
from ..settings import PAGE_LIMITS, Settings
from ..sharing import PARTNER


def warm_up() -> None:
    PARTNER.set(None)
    with suppress(ModuleNotFoundError):
        decode(b"x,y\n1,2\n")
    points = uniform(Random(0), 600, 4).round(4).tolist()
    text = "\n".join(f"{a},{b},{c},{d},{int(a * 3)}" for a, b, c, d in points)
    reading = Reading(Source("", text), None, Settings(), PAGE_LIMITS)
    analysis = Analysis(reading, reading.read(), Settings())
    finish(analysis.complete())
    finish(analysis.start_sweep("kmeans", 3, 3).run())
