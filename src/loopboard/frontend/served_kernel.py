"""Named in jupyter_server_config.py. It stands apart because Jupyter's server is slow to import."""

from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from loopboard.frontend.sockets import OnSocketFiles


class ServedKernel(OnSocketFiles, ServerKernelManager):
    pass
