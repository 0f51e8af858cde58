import os
import tempfile
from pathlib import Path

import nbval.kernel

from loopboard.course import folder
from loopboard.frontend.sockets import OnSocketFiles
from loopboard.publishing.notebooks import kernel_environment

# nbval's kernels work in a learner's folder of their own, and have their input() typed for them.
_course = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
folder.init(Path(_course.name))
os.environ.update(kernel_environment(Path(_course.name)))
nbval.kernel.KernelManager = OnSocketFiles  # it has no setting for this
