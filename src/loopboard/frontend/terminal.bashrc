# JupyterLab's terminal: the user's own settings, then Loopboard's Python first, in the course folder.
if [ -f ~/.bashrc ]; then . ~/.bashrc; fi
export PATH="$LOOPBOARD_PROGRAMS:$PATH"
cd "$LOOPBOARD_START"
