"""Read by the Jupyter server, which finds this folder on its search path."""

import os
import shutil
from pathlib import Path

c = globals()["get_config"]()

c.AsyncMappingKernelManager.kernel_manager_class = "loopboard.frontend.served_kernel.ServedKernel"

# A login shell would reset PATH, and the commands in the lessons would then find some other Python.
if os.name != "nt" and (bash := shutil.which("bash")):
    c.ServerApp.terminado_settings = {
        "shell_command": [bash, "--rcfile", str(Path(__file__).with_name("terminal.bashrc"))]
    }
