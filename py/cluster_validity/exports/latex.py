"""A document as a LaTeX article."""

from collections.abc import Iterable

from .document import Block, Formula, Grid, Heading

PREAMBLE = r"""% Labels in a script other than Latin need lualatex and a font that has it.
\documentclass{article}
\usepackage{iftex}
\ifPDFTeX\usepackage[T1]{fontenc}\usepackage{lmodern}\else\usepackage{fontspec}\fi
\usepackage{amsmath,booktabs,longtable}
\usepackage[margin=2cm]{geometry}
\setlength{\parindent}{0pt}\setlength{\parskip}{0.6em}
\begin{document}"""

_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "#$%&_{}"}
    # In braces, a leading [ or * is not an argument of the \\ before it.
    | {character: "{" + character + "}" for character in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "−": "$-$",
    }
)


def _escape(text: str) -> str:
    printable = "".join(
        character for character in " ".join(text.split()) if character.isprintable()
    )
    return printable.translate(_ESCAPES)


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return rf"\{'sub' * (block.level - 1)}section*{{{_escape(block.text)}}}"
    if isinstance(block, Formula):
        return rf"\[ {block.latex} \]"
    if isinstance(block, Grid):
        header, *rows = (" & ".join(map(_escape, row)) + r" \\" for row in block.rows)
        wordy = [max(map(len, column)) > 45 for column in zip(*block.rows, strict=True)]
        columns = "".join("p{7cm}" if long else "r" if at else "l" for at, long in enumerate(wordy))
        opening = rf"{{\small\begin{{longtable}}[l]{{{columns}}}\toprule"
        return "\n".join(
            [opening, header, r"\midrule\endhead", *rows, r"\bottomrule\end{longtable}}"]
        )
    return _escape(block)


def to_latex(document: Iterable[Block]) -> str:
    return "\n\n".join([PREAMBLE, *map(_block, document), r"\end{document}"]) + "\n"
