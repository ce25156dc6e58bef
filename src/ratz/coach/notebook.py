"""Tables for a notebook."""

from collections.abc import Iterable, Sequence
from html import escape


def html_table(caption: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Everything is text, since users name their boards' columns."""
    body = "".join(_row("td", row) for row in rows)
    table = f"<thead>{_row('th', heads)}</thead><tbody>{body}</tbody>" if rows else ""
    return f"<table><caption>{escape(caption)}</caption>{table}</table>"


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"
