TITLE = "14 · Tables"
INTRODUCES = []

EXERCISES = []
