EXERCISES = []  # lesson.md borrows a built-in one

# What they bring with them. `loopboard verify` warns of anything else that only a dropped lesson teaches.
INTRODUCES = ["variable", "arithmetic", "print", "comparison", "True and False", "and, or, not"]
INTRODUCES += ["if", "else", "for", "range", "+=", "while", "break"]
