"""Tables and figures in a terminal and in a notebook."""

import textwrap
from base64 import b64encode
from collections.abc import Mapping
from html import escape

from gainbench.findings import Figure, Table
from gainbench.reporting.drawing.chart import chart
from gainbench.reporting.drawing.palette import Palette
from gainbench.reporting.drawing.svg import svg_file
from gainbench.reporting.items import Shown, shown_rows


def text_table(table: Table) -> str:
    """A star stands for bold."""
    rows = [[f"{cell.text}{'*' * cell.item.strong} {cell.interval}" for cell in row] for row in shown_rows(table)]
    rows.insert(0, [str(name) for name in table.data.columns])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths, strict=True)).rstrip().replace("−", "-") for row in rows]
    return "\n".join([table.title, "", *lines, "", textwrap.fill(table.caption.replace("Bold:", "*:"), 100)])


def html_table(table: Table) -> str:
    head = "".join(f"<th>{escape(str(name))}</th>" for name in table.data.columns)
    body = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in shown_rows(table))
    caption = f'<p style="max-width:50em"><small>{escape(table.caption)}</small></p>'
    grid = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return f"<p><b>{escape(table.title)}</b></p>{grid}{caption}"


def html_figure(figure: Figure, names: Mapping[str, str]) -> str:
    """As an image, since notebooks strip inline SVG from output that they do not trust."""
    image = b64encode(svg_file(chart(figure, Palette(names))).encode()).decode()
    band = f"<p><small>{escape(figure.band)}.</small></p>" if figure.band else ""
    return f'<img alt="{escape(figure.title)}" src="data:image/svg+xml;base64,{image}">{band}'


def _cell(cell: Shown) -> str:
    text = f"<b>{escape(cell.text)}</b>" if cell.item.strong else escape(cell.text)
    return f"<td>{text} <small>{escape(cell.interval)}</small></td>"
