"""Kernels that listen on socket files of their own, not on ports.

Jupyter picks five free ports, and the kernel opens them seconds later. If another kernel was given one of
them meanwhile, as when a class starts together on a hub, this one dies, and each retry uses the same ports.
"""

import os
import shutil
import socket
import sys
import tempfile
import weakref
from typing import Any

from jupyter_client.manager import AsyncKernelManager, KernelManager


class OnSocketFiles(KernelManager):
    def __init__(self, **arguments: Any) -> None:
        super().__init__(**arguments)
        if self.trait_has_value("transport") or self.trait_has_value("ip"):
            return  # the user's own settings say where to listen
        folder = tempfile.mkdtemp(prefix="loopboard-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        stem = os.path.join(folder, "kernel")  # Jupyter adds -1 to -5
        if _can_listen_on(f"{stem}-0"):
            self.transport, self.ip = "ipc", stem


class AsyncOnSocketFiles(OnSocketFiles, AsyncKernelManager):
    """For nbclient."""


def _can_listen_on(path: str) -> bool:
    """Not on Windows, on some disks, or past about 100 characters. The kernel then uses ports."""
    if sys.platform == "win32":
        return False
    with socket.socket(socket.AF_UNIX) as probe:
        try:
            probe.bind(path)
        except OSError:
            return False
    os.remove(path)
    return True
