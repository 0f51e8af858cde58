"""The notebooks that learners open. They are built from lessons/: edit those instead."""
