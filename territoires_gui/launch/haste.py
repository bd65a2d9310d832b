"""Work that Python, pydantic and PySide6 would do at launch for nothing."""

import gc
import linecache
import os
from importlib import import_module


def before_qt() -> None:
    # Nearly all that is made from here to the first paint lives on: collecting would find nothing.
    gc.disable()
    # Else pydantic reads every installed package's metadata, looking for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Once loaded, PySide6 reads the source of each module that is imported, so these come first.
    for name in ("territoires_gui.rules", "importlib.metadata", "json", "xml.etree.ElementTree"):
        import_module(name)


def ready() -> None:
    linecache.clearcache()  # the sources that PySide6 did read
    gc.freeze()
    gc.enable()
