"""Work that Python, pydantic and PySide6 would do at launch for nothing."""

import gc
import linecache
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType

_WITHOUT_QT = (
    "territoires_gui.referee",
    "territoires_gui.storage.format",
    "importlib.metadata",
    "xml.etree.ElementTree",
)


def before_qt() -> None:
    # Nearly all that is made from here to the first paint lives on: collecting would find nothing.
    gc.disable()
    # Else pydantic reads every installed package's metadata, looking for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Once loaded, PySide6 reads the source of each module that is imported, so these come first.
    # Pydantic imports secrets for types that we never use, and with it 4 MiB of OpenSSL.
    with _deferring("secrets"):
        for name in _WITHOUT_QT:
            import_module(name)


def ready() -> None:
    linecache.clearcache()  # the sources that PySide6 did read
    gc.freeze()
    gc.enable()


class _Deferred(ModuleType):
    def __getattr__(self, attribute: str) -> object:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), attribute)


@contextmanager
def _deferring(name: str) -> Iterator[None]:
    """Whoever imports this module meanwhile gets a stand-in, which loads it if it is ever used."""
    stand_in = _Deferred(name)
    sys.modules.setdefault(name, stand_in)
    yield
    if sys.modules.get(name) is stand_in:
        del sys.modules[name]
