"""A PyInstaller run-time hook, for the single executable.

It unpacks into a new folder at each launch, and Qt caches compiled QML by path: no file that it
wrote would ever be read.
"""

import os

# Only what is compiled into Qt's own libraries.
os.environ["QML_DISK_CACHE"] = "aot"
