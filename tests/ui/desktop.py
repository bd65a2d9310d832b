"""A window manager, without which nothing has the focus or goes full screen."""

import subprocess
from contextlib import contextmanager


@contextmanager
def openbox(env):
    command = ["openbox", "--sm-disable", "--startup", "echo ready"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as manager:
        try:
            assert "ready\n" in manager.stdout
            yield
        finally:
            manager.terminate()
