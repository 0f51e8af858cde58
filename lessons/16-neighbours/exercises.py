TITLE = "16 · Neighbours"
INTRODUCES = []

EXERCISES = []
