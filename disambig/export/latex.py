"""A table as LaTeX that compiles without any package, whatever its cells hold."""

from collections.abc import Mapping, Sequence
from numbers import Number

from disambig.wording import table_cell

_ESCAPES = str.maketrans(
    {mark: f"\\{mark}" for mark in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        # At the start of a row, these would be read as part of the line break before it.
        "[": "{[}",
        "*": "{*}",
    }
)


def escape(text: str) -> str:
    printable = "".join(mark if mark.isprintable() else " " for mark in text)
    return " ".join(printable.split()).translate(_ESCAPES)


def to_latex(rows: Sequence[Mapping[str, object]], caption: str = "") -> str:
    """A `table` whose columns are the rows' keys, as from `DataFrame.to_dict("records")`."""
    columns = list(dict.fromkeys(column for row in rows for column in row))
    numeric = (any(isinstance(row.get(column), Number) for row in rows) for column in columns)
    alignment = "".join("r" if numbers else "l" for numbers in numeric) or "l"

    def line(cells: Sequence[str]) -> str:
        return " & ".join(map(escape, cells)) + r" \\"

    lines = [
        r"\begin{table}",
        r"\centering",
        rf"\begin{{tabular}}{{{alignment}}}",
        r"\hline",
        line(columns),
        r"\hline",
        *(line([table_cell(column, row.get(column)) for column in columns]) for row in rows),
        r"\hline",
        r"\end{tabular}",
        *([rf"\caption{{{escape(caption)}}}"] if caption else []),
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"
