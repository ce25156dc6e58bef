"""What the bots have learnt, in the host's files. It can be learnt again, so failures are passed over."""

import contextlib

from ratz.tables.ports import Files, Unavailable

_FOLDER = "bots/"
_ORDER = f"{_FOLDER}order"  # The names, a line each, with the latest used last.
_DRAFT = ".draft"
MOST_DRAFTS = 4


class LessonFiles:
    """The weights of at most `most` boards, and a few drafts. Those that were used least lately give way."""

    def __init__(self, files: Files, most: int) -> None:
        self._files, self._most = files, most

    async def names(self) -> list[str]:
        """Of the boards with weights."""
        with contextlib.suppress(Unavailable):
            return [name for name in await self._stored() if not name.endswith(_DRAFT)]
        return []

    async def open(self, name: str) -> tuple[bytes | None, bytes | None]:
        """The weights and the draft."""
        weights = draft = None
        with contextlib.suppress(Unavailable):
            weights = await self._files.read_file(_FOLDER + name)
            draft = await self._files.read_file(_FOLDER + name + _DRAFT)
            if weights:
                await self._note_use(name)
        return weights, draft

    async def keep(self, name: str, weights: bytes | None, draft: bytes | None) -> None:
        with contextlib.suppress(Unavailable):
            if weights:
                await self._files.write_file(_FOLDER + name, weights)
                await self._files.delete_file(_FOLDER + name + _DRAFT)
                await self._note_use(name)
            elif draft:
                await self._files.write_file(_FOLDER + name + _DRAFT, draft)
                await self._note_use(name + _DRAFT)

    async def _stored(self) -> list[str]:
        paths = await self._files.file_names()
        return [path.removeprefix(_FOLDER) for path in paths if path.startswith(_FOLDER) and path != _ORDER]

    async def _note_use(self, name: str) -> None:
        order = (await self._files.read_file(_ORDER) or b"").decode(errors="replace").split()
        ranks = {each: rank for rank, each in enumerate([*order, name], 1)}
        names = sorted(await self._stored(), key=lambda each: ranks.get(each, 0))
        drafts = [each for each in names if each.endswith(_DRAFT)]
        for old in drafts[:-MOST_DRAFTS] + [each for each in names if each not in drafts][: -self._most]:
            await self._files.delete_file(_FOLDER + old)
            names.remove(old)
        if names != order:
            await self._files.write_file(_ORDER, "\n".join(names).encode())
