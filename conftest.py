import os
import tempfile

# nbval runs the notebooks where they lie; their progress must not land there.
_folder = tempfile.TemporaryDirectory()
os.environ["LOOPBOARD_FOLDER"] = _folder.name
