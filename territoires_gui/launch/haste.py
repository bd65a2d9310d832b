"""Work that Python, pydantic and PySide6 would do at launch for nothing."""

import builtins
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any


def before_qt() -> None:
    # Nearly all that is made from here to the first paint lives on: collecting would find nothing.
    gc.disable()
    # Else pydantic reads every installed package's metadata, looking for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Pydantic imports these for features that we never use, and with them OpenSSL and `email`.
    with _deferring("secrets"), _deferring("importlib.metadata", "entry_points"):
        import_module("territoires_gui.storage.format")
        import_module("pydantic").TypeAdapter(int)  # its first validator imports the rest
    # PySide6 hooks every later import, and reads each module's source, for the sake of its
    # `from __feature__ import`, which we never write.
    import_module("PySide6.QtCore")
    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)


def ready() -> None:
    gc.freeze()
    gc.enable()


class _Deferred(ModuleType):
    def __getattr__(self, attribute: str) -> Any:
        if attribute == "__path__":  # asked by every `from ... import`
            raise AttributeError(attribute)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), attribute)


@contextmanager
def _deferring(name: str, *functions: str) -> Iterator[None]:
    """Whoever imports this module meanwhile gets a stand-in, which loads it if it is ever used.

    The named functions can be imported from it too, and load it only when they are called.
    """
    stand_in = _Deferred(name)

    def call(function: str, /, *arguments: object, **keywords: object) -> object:
        return stand_in.__getattr__(function)(*arguments, **keywords)

    vars(stand_in).update({function: partial(call, function) for function in functions})
    sys.modules.setdefault(name, stand_in)
    yield
    if sys.modules.get(name) is stand_in:
        del sys.modules[name]
