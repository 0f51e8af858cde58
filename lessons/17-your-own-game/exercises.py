TITLE = "17 · Your own game"
INTRODUCES = []

EXERCISES = []
