"""Small pieces of the sentences in messages, notices and reports."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"


def printable(text: str) -> str:
    """Users' text must not reach a terminal as control codes."""
    return "".join(character if character.isprintable() else "�" for character in text)


def listed(items: Iterable[object], most: int = 6) -> str:
    """'a, b and c', or 'a, b and 7 more' when there are too many to read."""
    words = [str(item) for item in items]
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def on_lines(lines: list[int]) -> str:
    return f"line{'' if len(lines) == 1 else 's'} {listed(lines, 10)}"


def figure(value: float, digits: int = 6) -> str:
    return f"{value + 0.0:.{digits}g}"


def percent(share: float) -> str:
    """A share that never rounds to all or nothing unless it is."""
    if 0.999 < share < 1:
        return "over 99.9%"
    return "under 0.1%" if 0 < share < 0.001 else f"{share * 100:.1f}".removesuffix(".0") + "%"
