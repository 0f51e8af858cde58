"""JupyterLab as a learner gets it.

This folder is put on Jupyter's search paths, so none of it is written to the user's own settings:

    desk/           for `loopboard desk` alone: its kernel, and the extension that opens it
    kernels/        a Python kernel that loads Loopboard as it starts
    labconfig/      saving every two seconds, no offer to rebuild JupyterLab, and two extensions switched off
    labextensions/  the little that needs the page's own JupyterLab; the site has it too
"""
