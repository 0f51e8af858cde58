TITLE = "15 · Pictures"
INTRODUCES = []

EXERCISES = []
