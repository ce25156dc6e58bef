"""The games for other libraries: `pettingzoo`, `openspiel`, and `batched` for plain NumPy."""

import importlib
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    if name not in ("batched", "openspiel", "pettingzoo"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return importlib.import_module(f"{__name__}.{name}")
