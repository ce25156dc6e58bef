"""Telling those who look at a device's list of tables that it has changed."""

from collections.abc import Callable, Iterable


class ListWatchers:
    """A watcher costs nothing until a table of its device changes."""

    def __init__(self) -> None:
        self._by_device: dict[str, set[Callable[[], None]]] = {}

    def __bool__(self) -> bool:
        return bool(self._by_device)

    def add(self, device: str, watcher: Callable[[], None]) -> None:
        self._by_device.setdefault(device, set()).add(watcher)

    def remove(self, device: str, watcher: Callable[[], None]) -> None:
        self._by_device[device].remove(watcher)
        if not self._by_device[device]:
            del self._by_device[device]

    def tell(self, devices: Iterable[str]) -> None:
        for device in devices:
            for watcher in self._by_device.get(device, ()):
                watcher()

    def tell_all(self) -> None:
        self.tell(self._by_device)
