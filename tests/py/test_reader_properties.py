"""Random tables in random dialects read back whole, and damage never escapes as another error."""

import csv
import io
import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluster_validity import InputError
from helpers import CASES, read, report

numbers = st.floats(-1e9, 1e9).filter(lambda value: not value.is_integer())
labels = st.sampled_from(["A", "north side", "é", "7", "a, b", 'say "hi"', "x;y", "群"])


@st.composite
def tables(draw):
    d = draw(st.integers(1, 4))
    return draw(
        st.lists(
            st.tuples(st.lists(numbers, min_size=d, max_size=d), labels), min_size=3, max_size=12
        )
    )


@settings(max_examples=150)
@given(
    table=tables(),
    separator=st.sampled_from(",;\t| "),
    decimal=st.sampled_from(".,"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    preamble=st.sampled_from([[], ["# made today"], ["Results", ""]]),
    with_index=st.booleans(),
)
def test_round_trip(table, separator, decimal, line_end, quoting, encoding, preamble, with_index):
    output = io.StringIO()
    output.writelines(line + line_end for line in preamble)
    writer = csv.writer(output, delimiter=separator, lineterminator=line_end, quoting=quoting)
    writer.writerow(
        ["id"] * with_index + [f"f{at}" for at in range(len(table[0][0]))] + ["cluster"]
    )
    for at, (point, label) in enumerate(table):
        cells = [f"{value:.17e}".replace(".", decimal) for value in point]
        writer.writerow([at] * with_index + [*cells, label])
    dataset = read(output.getvalue().encode(encoding))
    codes, names = dataset.labelings[0].labels
    assert dataset.points.tolist() == [point for point, _ in table]
    assert [names[code] for code in codes] == [label for _, label in table]
    assert dataset.lines[0] == len(preamble) + 2


PIECES = [bytes([byte]) for byte in b",;\t |\"'\n\r#%()[]{}.-e0\0\xff"] + [
    b"nan",
    b"1e308",
    b"...",
    b"@data",
]


def damaged(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 5)):
        start = random.randint(0, len(data))
        stop = start + random.choice([0, 0, 1, 3, 20, 200])
        data[start:stop] = random.choice([b"", *PIECES, data[random.randint(0, len(data)) :][:12]])
    return bytes(data)


@pytest.mark.parametrize("seed", range(4))
def test_fuzz_gives_a_result_or_our_own_error(seed):
    random = Random(seed)
    samples = [path.read_bytes() for path in sorted(CASES.iterdir()) if path.suffix != ".json"]
    scored = 0
    for _ in range(250):
        points, other = random.sample(samples, 2)
        sources = (
            (damaged(points, random),)
            if random.random() < 0.8
            else (points, damaged(other, random))
        )
        chosen = random.choice(
            [{}, {}, {"header": True}, {"header": False}, {"scale": "zscore"}, {"separator": " "}]
        )
        with suppress(InputError):
            scored += bool(json.dumps(report(*sources, **chosen), allow_nan=False))
    assert scored > 10
