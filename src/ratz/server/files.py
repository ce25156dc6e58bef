"""The tables' files, in a folder."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ratz.core.text import write_atomically
from ratz.tables.ports import Unavailable

_T = TypeVar("_T")


class FolderFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    async def file_names(self) -> list[str]:
        paths = await _in_thread(lambda: list(self._folder.glob("*/[!.]*")))
        return [path.relative_to(self._folder).as_posix() for path in paths]

    async def read_file(self, name: str) -> bytes | None:
        path = self._folder / name
        return await _in_thread(lambda: path.read_bytes() if path.exists() else None)

    async def write_file(self, name: str, data: bytes) -> None:
        path = self._folder / name
        await _in_thread(lambda: path.parent.mkdir(parents=True, exist_ok=True))
        await _in_thread(lambda: write_atomically(path, data))

    async def delete_file(self, name: str) -> None:
        await _in_thread(lambda: (self._folder / name).unlink(missing_ok=True))


async def _in_thread(work: Callable[[], _T]) -> _T:
    try:
        return await asyncio.to_thread(work)
    except OSError as error:
        raise Unavailable(str(error)) from error
