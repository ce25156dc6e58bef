"""Undoing what e-mail does to a record: it marks a reply, wraps long lines and curls quotes."""

import re

_REPLY_MARKS = re.compile(r"^\s*>[>\s]*")
_KEY = re.compile(r"\s*[a-z]+(?: [a-z0-9]+)*\s*:", re.IGNORECASE)
_BOARD_SPACE = re.compile(r"\{\s*die\s*=[^{}]{1,200}\}")
_NARROWEST_WRAP = 60


def unquoted(line: str) -> str:
    return _REPLY_MARKS.sub("", line)


def straight_quotes(text: str) -> str:
    """Curly quotes inside plain ones are the writer's own."""
    return text if text.startswith('"') else re.sub("[“”„]", '"', text)


def unwrapped_header(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """`key: value` lines, each with the rest that a wrap has put below it."""
    joined: list[tuple[int, str]] = []
    above = ""
    for number, line in lines:
        was_too_long = len(f"{above} {line.split()[0]}") > _NARROWEST_WRAP
        if joined and was_too_long and not _KEY.match(line):
            joined[-1] = joined[-1][0], f"{joined[-1][1]} {line}"
        else:
            joined.append((number, line))
        above = line
    return joined


def unwrapped_board(text: str) -> str:
    """TOML forbids a line break inside a space. It moves behind it, so that lines keep their numbers."""
    return _BOARD_SPACE.sub(lambda space: space[0].replace("\n", " ") + "\n" * space[0].count("\n"), text)
