"""The command line: a thin shell over the report."""

import argparse
import io
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

from . import __version__
from .analysis import Analysis
from .catalogue import BY_ID
from .choosing.chance import check_chance
from .choosing.stability import check_stability
from .choosing.verdict import preferences
from .clustering import METHODS
from .errors import InputError
from .exports import EXPORTS
from .exports.text import text_report
from .jobs import Job, T, finish
from .phrases import printable
from .reading.dataset import Reading
from .reading.separators import NAMES
from .reading.source import Source, check_size
from .report import build_report
from .saved import is_saved_report, saved_report_text
from .settings import PACKAGE_LIMITS, Noise, Scale, Settings

SEPARATORS = {name.replace(" ", "-"): mark for mark, name in NAMES.items()}
ROLE_OPTIONS = {"feature": "--use", "labeling": "--label", "ignored": "--ignore"}


def _names(text: str) -> list[str]:
    return text.split(",")


def _k_range(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d+)(?::(\d+))?", text)):
        raise argparse.ArgumentTypeError(f"expected a range such as 2:10, not {text!r}")
    return int(match[1]), int(match[2] or match[1])


def _index_ids(text: str) -> list[str]:
    if unknown := set(_names(text)) - set(BY_ID):
        raise argparse.ArgumentTypeError(
            f"no index {min(unknown)!r}; choose from {', '.join(BY_ID)}"
        )
    return _names(text)


def _separator(text: str) -> str:
    if text not in SEPARATORS and (len(text) != 1 or text in '"\r'):
        raise argparse.ArgumentTypeError(
            f"expected one character or one of {', '.join(SEPARATORS)}"
        )
    return SEPARATORS.get(text, text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cluster-validity",
        description="Score a clustering with the Calinski-Harabasz index and its companions.",
        epilog="A column is a name, or a position from 1. Bad input exits with status 2.",
    )
    parser.add_argument(
        "file", metavar="FILE", help="the points or a saved report; - for standard input"
    )
    parser.add_argument("--version", action="version", version=__version__)

    add = parser.add_argument_group("columns (guessed unless given)").add_argument
    add("--labels", metavar="FILE", help="labels kept in a second file")
    add("--label", metavar="COLUMN", action="append", default=[], help="a labeling; repeatable")
    add("--features", metavar="A,B", type=_names, default=[], help="these features and no others")
    add("--truth", metavar="COLUMN", type=lambda text: [text], default=[], help="known labels")
    add("--memberships", metavar="A,B", type=_names, default=[], help="fuzzy memberships")
    add("--use", metavar="NAMES", type=_names, default=[], help="add these to the guessed features")
    add("--ignore", metavar="NAMES", type=_names, default=[], help="set these columns aside")

    add = parser.add_argument_group("form (guessed unless given)").add_argument
    for prefix, whose in (("", "points"), ("labels-", "labels")):
        add(f"--{prefix}separator", metavar="SEP", type=_separator, help=f"of the {whose}")
        add(f"--{prefix}header", action=argparse.BooleanOptionalAction, help=f"of the {whose}")
        add(f"--{prefix}sheet", metavar="NAME", help=f"of a workbook of {whose}")
    add("--decimal", choices=[".", ","], metavar="MARK", help="a point or a comma")
    add("--join-by-row", action="store_true", help="match labels by row order, not by a key")

    add = parser.add_argument_group("preparation").add_argument
    add("--scale", choices=get_args(Scale), default="none")
    add("--noise", choices=get_args(Noise), default="drop")
    add("--noise-label", metavar="LABEL", help="what marks noise (default: -1 or noise)")
    add(
        "--exclude-lines", metavar="LINE", type=int, nargs="+", default=[], help="rows to leave out"
    )
    add("--fuzzifier", metavar="M", type=float, default=2.0, help="for Xie-Beni (default: 2)")
    add("--seed", type=int, default=0)

    add = parser.add_argument_group("choosing k").add_argument
    add("--sweep", choices=list(METHODS), help="cluster the points for each k")
    add("--k", metavar="2:10", type=_k_range, help="the range to sweep")
    add("--chance", action="store_true", help="compare the sweep with structureless data")
    add("--stability", action="store_true", help="re-cluster resamples of the leading partition")

    add = parser.add_argument_group("output").add_argument
    add("--indices", metavar="A,B", type=_index_ids, default=list(BY_ID), help="only these, and CH")
    add("--json", action="store_true", help="print the report as JSON")
    add("--export", choices=list(EXPORTS), help="print this for the leading partition")
    return parser


def _source(path: str) -> Source:
    if path == "-":
        return Source("", sys.stdin.buffer.read())
    try:
        check_size(Path(path).stat().st_size, PACKAGE_LIMITS)
        return Source(path, Path(path).read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def _watched(job: Job[T]) -> T:
    if not sys.stderr.isatty():
        return finish(job)
    from tqdm import tqdm

    shape = "{desc} {percentage:3.0f}%|{bar}| {elapsed}"
    with tqdm(total=1, bar_format=shape, delay=0.5, leave=False, miniters=0) as bar:

        def show(progress: tuple[str, float]) -> None:
            bar.set_description_str(progress[0], refresh=False)
            bar.update(progress[1] - bar.n)

        return finish(job, show)


def _run(options: argparse.Namespace) -> str:
    points = _source(options.file)
    if is_saved_report(points):
        return saved_report_text(points)
    roles = dict.fromkeys(options.use, "feature") | dict.fromkeys(options.ignore, "ignored")
    given = {name: value for name, value in vars(options).items() if name in Settings._fields}
    given["roles"] = roles
    settings = Settings(**given)
    reading = Reading(
        points, _source(options.labels) if options.labels else None, settings, PACKAGE_LIMITS
    )
    dataset = reading.read()
    assert reading.points.table
    if unknown := set(roles) - {column.name for column in reading.points.table.columns}:
        raise InputError(f"There is no column named “{min(unknown)}”.")
    analysis = Analysis(reading, dataset, settings, options.indices)

    method = options.sweep or "kmeans"
    sweeping = options.sweep or options.k or options.chance
    if not sweeping and (obstacle := analysis.obstacle()):
        raise obstacle
    _watched(analysis.complete())
    _watched(analysis.compare_noise_policies())
    if sweeping:
        sweep = analysis.start_sweep(method, *(options.k or (2, 10)))
        _watched(sweep.run())
        leading = preferences(sweep.scored).get("calinski_harabasz", sweep.scored[0])
        if options.chance:
            analysis.chance = _watched(check_chance(sweep))
    else:
        leading = analysis.labelings[0]
    if options.stability:
        analysis.stability[leading] = _watched(
            check_stability(leading.partition, method, settings.seed)
        )
    if export := options.export or (options.json and "json"):
        return EXPORTS[export].write(analysis, leading)
    return text_report(build_report(analysis))


def _as_options(settings: dict[str, Any]) -> str:
    """The options that do what a button in the page would."""
    words = []
    for name, value in settings.items():
        option = name.replace("_", "-")
        if name.endswith("roles"):
            for role, flag in ROLE_OPTIONS.items():
                if columns := [column for column in value if value[column] == role]:
                    words.append(f"{flag} {json.dumps(','.join(columns), ensure_ascii=False)}")
        elif isinstance(value, bool):
            words.append(f"--{'' if value else 'no-'}{option}")
        else:
            shown = NAMES[value].replace(" ", "-") if name.endswith("separator") else value
            words.append(f"--{option} {shown}")
    return " ".join(words)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    try:
        sys.stdout.write(_run(options))
    except InputError as error:
        hints = [f"  {label}: {_as_options(settings)}" for label, settings in error.choices]
        if error.field == "unlabelled":
            hints = ["  Use --label COLUMN, --labels FILE or --sweep kmeans."]
        print(f"cluster-validity: {printable(str(error))}", *hints, sep="\n", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
