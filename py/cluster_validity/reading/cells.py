"""What the text in one cell means: a number in some style, a label, or a missing value."""

import re
import unicodedata
from functools import cache

MISSING_LABELS = frozenset(["", "na", "n/a", "nan", "null", "?", "<na>", "#n/a"])
MISSING_NUMBERS = MISSING_LABELS | {"none", "-", "--", ".", "–", "—", "-nan", "\\n", "missing"}
ELLIPSES = frozenset(["...", "..", "…", "⋮"])

_PLAIN = re.compile(r"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|inf|infinity)", re.IGNORECASE)
_SIGNS = str.maketrans("−–‒’", "---'", "\u200b\u200e\u200f\ufeff")
_CURRENCIES = "$€£¥₹ "


def tidy(cell: str) -> str:
    """A cell without padding, or the quotes that a space after a separator leaves on it."""
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'" and cell[0] not in cell[1:-1]:
        return cell[1:-1].strip()
    return cell


def is_missing(cell: str) -> bool:
    return cell.lower() in MISSING_NUMBERS


@cache
def _grouped(decimal: str) -> re.Pattern[str]:
    groups = " '" + ("," if decimal == "." else ".")
    # Western groups of three, or Indian groups of two before the last three.
    whole = rf"[1-9](?:\d{{0,2}}(?:[{groups}]\d{{3}})+|\d?(?:,\d\d)+,\d{{3}}(?!,))"
    if decimal == ",":
        whole = rf"[1-9]\d{{0,2}}(?:[{groups}]\d{{3}})+"
    return re.compile(rf"([-+]?{whole})((?:\{decimal}\d+)?)")


def to_number(cell: str, decimal: str) -> float | None:
    """The cell's value with this decimal mark, or None if it is not a number so written."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell).translate(_SIGNS)
    if (value := _bare_number(cell, decimal)) is not None or len(cell) < 2:
        return value
    sign = -1 if cell[0] == "-" else 1
    if cell[0] == "(" and cell[-1] == ")" and cell[1] in _CURRENCIES:
        sign, cell = -1, cell[1:-1]
    bare = cell.removeprefix("-").strip(_CURRENCIES)
    if (bare == cell.removeprefix("-") and not bare.endswith("%")) or "--" in cell:
        return None
    value = _bare_number(bare.removesuffix("%").rstrip(), decimal)
    if value is None:
        return None
    return sign * value / (100 if bare.endswith("%") else 1)


def _bare_number(cell: str, decimal: str) -> float | None:
    plain = cell if decimal == "." else "" if "." in cell else cell.replace(",", ".")
    if _PLAIN.fullmatch(plain):
        return float(plain)
    if match := _grouped(decimal).fullmatch(cell):
        return float(re.sub("[ ',.]", "", match[1]) + match[2].replace(",", "."))
    return None


def is_number(cell: str) -> bool:
    if _PLAIN.fullmatch(cell):
        return True
    return to_number(cell, ".") is not None or to_number(cell, ",") is not None


def is_text(cell: str) -> bool:
    return not is_missing(cell) and not is_number(cell)


def vector_in(cell: str) -> list[str] | None:
    """The values of a cell such as [0.1, 0.2], if it is one."""
    if cell[:1] + cell[-1:] not in ("[]", "()"):
        return None
    values = re.split(r"[\s,;]+", cell[1:-1].strip())
    return values if len(values) > 1 and is_number(values[0]) else None


def label_of(cell: str, decimal: str = ".") -> str | None:
    """One spelling for each label, so that 1 and 1.0 agree. None for a missing one."""
    if cell.lower() in MISSING_LABELS:
        return None
    if cell.isascii() and cell.isdigit():
        return cell.lstrip("0") or "0"
    value = to_number(cell, decimal)
    is_bare = cell[-1].isdigit() and cell[0] not in _CURRENCIES
    if is_bare and value is not None and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    return " ".join(unicodedata.normalize("NFC", cell).split())
