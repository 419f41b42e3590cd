"""Rows of figures as aligned text, Markdown or LaTeX."""

from collections.abc import Mapping, Sequence

from disambig.wording import printable, table_cell

Rows = Sequence[Mapping[str, object]]


def laid_out(rows: Rows, kind: str, caption: str = "") -> str:
    """The first row's keys head the columns. An empty row is a blank line in text."""
    if kind != "text":
        rows = [row for row in rows if row]
    if kind == "latex":
        from disambig.export.latex import to_latex

        return to_latex(rows, caption)
    header = list(rows[0])
    table = [header, *([table_cell(column, row.get(column)) for column in header] for row in rows)]
    if kind == "markdown":
        table.insert(1, ["---"] * len(header))
        lines = [f"| {' | '.join(cells)} |" for cells in table]
    else:
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines = ["  ".join(map(str.ljust, cells, widths)).rstrip() for cells in table]
    return "".join(printable(line) + "\n" for line in ([caption, ""] if caption else []) + lines)
