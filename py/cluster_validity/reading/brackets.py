"""Points in brackets: typed as (1, 2) A, or printed by Python, NumPy, R, Julia or MATLAB."""

import re
from typing import NamedTuple

from ..errors import InputError
from .cells import is_number, tidy
from .rows import Row, Rows

_FULL_WIDTH = str.maketrans("（），；：", "(),;:")
_NUMBER = r"[-+−]?\.?\d[\d.e+-]*"
_LEAD = r"(?:[\w.]+\s*(?:=|<-)\s*)?(?:[\w.]*(?:array|tensor|matrix)|c)?"
_OPENING = re.compile(rf"\s*{_LEAD}[\[({{][\s\[({{]*(?:$|[-+−.\d'\"]|np\.|array|\w+\s*[,\]])")
_NAMED_POINT = re.compile(rf"\s*[^\s,;\"()]*(?: \w+)?\s*[:=,]?\s*\(\s*{_NUMBER}[\s\d.,;e+−-]*\)")
_R_POSITION = re.compile(r"\s*\[(?:1,?\]\s+\S|,1\])")
_CODE = re.compile(
    r"<-|,\s*(?:dtype=[^,)]+|shape=\([^)]*\))"
    r"|\b(?:[\w.]*(?:array|tensor|matrix)|c)(?=\()|(?:^|\s)# .*"
)
_SCALAR = re.compile(r"np\.\w+\(([^()\[\]]*)\)")


class _Atom(NamedTuple):
    text: str
    line: int


class _Group(NamedTuple):
    items: list["_Atom | _Group"]
    line: int


def is_bracketed(lines: list[str]) -> bool:
    sample = [
        line[:200].translate(_FULL_WIDTH)
        for line in lines[:40]
        if line.strip() and line[0] not in "#`"
    ][:8]
    if not sample or _R_POSITION.match(sample[0]):
        return False
    if re.match(r"""[\s\[]*\{\s*["'][^"']*["']\s*:""", "".join(sample)):
        raise InputError("This is JSON with named fields. Save it as CSV, or as a list of lists.")
    if _OPENING.match(sample[0]) and (sample[0].lstrip()[0] == "[" or len(sample) == 1):
        return True
    typed = [bool(_OPENING.match(line) or _NAMED_POINT.match(line)) for line in sample]
    wrapped = _OPENING.match(sample[0]) and not sample[0].lstrip().startswith("(")
    return bool(wrapped) or (typed[-1] and sum(typed) * 2 >= len(typed))


def read_bracketed(lines: list[str]) -> Rows:
    items = _parse(lines)
    if len(items) == 2 and isinstance(items[0], _Atom) and isinstance(items[1], _Group):
        del items[0]  # The name in X = [...]
    # Peel what only wraps the points, as the ( and [ of array([[1, 2], [3, 4]]) do.
    peeled = False
    while len(items) == 1 and isinstance(items[0], _Group):
        items, peeled = items[0].items, True
    if peeled and all(isinstance(item, _Atom) for item in items):
        rows = _flat_rows(_atoms(items))
    else:
        rows = _point_rows(items)
    cells: list[Row] = [[atom.text for atom in row] for row in rows]
    found = Rows(cells, [row[0].line for row in rows], "points in brackets")
    found.loose = True
    return found


def _parse(lines: list[str]) -> list[_Atom | _Group]:
    # Where semicolons part the coordinates, as in (1,5; 2,5), commas are decimal marks.
    commas = (
        r"|(?<=\d),(?=\d)" if any(re.search(r"\([^()]*\d\s*;", line) for line in lines[:5]) else ""
    )
    tokens = re.compile(rf"""[\[\](){{}};]|"[^"]*"|'[^']*'|(?:[^\s,;:=\[\](){{}}]{commas})+""")
    stack = [_Group([], 0)]
    for number, line in enumerate(lines, 1):
        if line.startswith(("#", "```")):
            continue
        for token in tokens.findall(
            _CODE.sub(" ", _SCALAR.sub(r"\1", line.translate(_FULL_WIDTH)))
        ):
            if token in "[({":
                if len(stack) > 8:
                    raise InputError(f"The brackets on line {number} nest too deep.", line=number)
                stack[-1].items.append(group := _Group([], number))
                stack.append(group)
            elif token not in "])}":
                stack[-1].items.append(_Atom(tidy(token), number))
            elif len(stack) == 1:
                raise InputError(f"The “{token}” on line {number} closes nothing.", line=number)
            else:
                stack.pop()
    if len(stack) > 1:
        number = stack[-1].line
        raise InputError(f"A bracket opened on line {number} is never closed.", line=number)
    return [item for item in stack[0].items if not _is_semicolon(item)]


def _is_semicolon(item: _Atom | _Group) -> bool:
    return isinstance(item, _Atom) and item.text == ";"


def _atoms(items: list[_Atom | _Group]) -> list[_Atom]:
    found = []
    for item in items:
        found += [item] if isinstance(item, _Atom) else _atoms(item.items)
    return found


def _flat_rows(atoms: list[_Atom]) -> list[list[_Atom]]:
    """A vector is one column, unless semicolons end its rows as in MATLAB."""
    if not any(map(_is_semicolon, atoms)):
        return [[atom] for atom in atoms]
    rows: list[list[_Atom]] = [[]]
    for atom in atoms:
        if _is_semicolon(atom):
            rows.append([])
        else:
            rows[-1].append(atom)
    return [row for row in rows if row]


def _point_rows(items: list[_Atom | _Group]) -> list[list[_Atom]]:
    """A row for each bracket. Words before a line's first bracket belong to all on that line."""
    by_line: dict[int, list[_Atom | _Group]] = {}
    for item in items:
        if not _is_semicolon(item):
            by_line.setdefault(item.line, []).append(item)
    rows = []
    for line in by_line.values():
        while len(line) == 2 and isinstance(line[0], _Atom) and _holds_points(line[1]):
            line[1:] = line[1].items  # type: ignore[union-attr]  # A = {(1, 2), (3, 4)}
        opens = [at for at, item in enumerate(line) if isinstance(item, _Group)]
        if not opens:
            rows.append(_atoms(line))
            continue
        # In "A (1, 2), B (3, 4)" each point has its own name in front.
        alternating = opens == list(range(1, len(line), 2)) and len(line) % 2 == 0
        for start, stop in zip(opens, [*opens[1:], len(line)], strict=True):
            lead = line[start - 1 : start] if alternating else line[: opens[0]]
            inside = [atom for atom in _atoms(line[start : start + 1]) if not _is_semicolon(atom)]
            after = [] if alternating else line[start + 1 : stop]
            rows.append([*_phrase(_atoms(lead)), *inside, *_phrase(_atoms(after))])
    return [row for row in rows if row]


def _holds_points(item: _Atom | _Group) -> bool:
    return isinstance(item, _Group) and any(isinstance(inner, _Group) for inner in item.items)


def _phrase(atoms: list[_Atom]) -> list[_Atom]:
    """Words outside the brackets make one label, as in (1, 2) north side."""
    atoms = [atom for atom in atoms if atom.text not in ("->", "→", "-", ">")]
    if all(is_number(atom.text) for atom in atoms):
        return atoms
    return [_Atom(" ".join(atom.text for atom in atoms), atoms[0].line)]
