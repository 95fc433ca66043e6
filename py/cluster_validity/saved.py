"""Opening a JSON report that was saved earlier."""

import json
import re

from .errors import InputError
from .reading.source import Source

_OPENING = re.compile(r'\s*\{\s*"format"\s*:')


def is_saved_report(source: Source) -> bool:
    start = source.data[:100]
    return bool(_OPENING.match(start if isinstance(start, str) else start.decode("latin-1")))


def saved_report_text(source: Source) -> str:
    from .exports.text import text_report
    from .report import FORMAT

    try:
        report = json.loads(source.data)
        if report["format"] <= FORMAT:
            return text_report(report)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError("This looks like a saved report, but it is damaged.") from error
    raise InputError(
        f"This report has format {report['format']}, from a newer release. Update to open it."
    )
