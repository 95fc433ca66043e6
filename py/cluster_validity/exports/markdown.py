"""A document as Markdown with $$ formulas."""

import re
from collections.abc import Iterable

from .document import Block, Formula, Grid, Heading


def _escape(text: str) -> str:
    """Also breaks up what GitHub would turn into a link, a mention or an emoji."""
    plain = " ".join(text.split())
    return re.sub(r"[\\`*_\[\]<>|#$~&!@]|:(?=\S)|(?<=www)\.", r"\\\g<0>", plain)


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"{'#' * block.level} {_escape(block.text)}"
    if isinstance(block, Formula):
        return f"$$\n{block.latex}\n$$"
    if isinstance(block, Grid):
        header, *rows = (" | ".join(map(_escape, row)) for row in block.rows)
        rule = " | ".join(["---"] + ["---:"] * (len(block.rows[0]) - 1))
        return "\n".join(f"| {line} |" for line in (header, rule, *rows))
    return _escape(block)


def to_markdown(document: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, document)) + "\n"
