"""Starting the app on somebody's machine, and what to do when that goes wrong."""
