"""A small throwaway analysis while the page is idle.

A browser first runs WebAssembly through a quick compiler, and optimises only the loops that it
has seen working. Without this, the user's first large file would pay for that.
"""

from random import Random

from ..analysis import Analysis
from ..jobs import Job
from ..reading.dataset import Reading
from ..reading.source import Source
from ..sampling import uniform
from ..settings import PAGE_LIMITS, Settings


def warm_up() -> Job[None]:
    points = uniform(Random(0), 500, 4).round(4).tolist()
    text = "\n".join(f"{a},{b},{c},{d},{int(a * 3)}" for a, b, c, d in points)
    reading = Reading(Source("", text.encode()), None, Settings(), PAGE_LIMITS)
    analysis = Analysis(reading, reading.read(), Settings())
    yield from analysis.complete()
    yield from analysis.start_sweep("kmeans", 2, 3).run()
