"""JupyterHub with Loopboard. Add your own authenticator; docs/hosting.md has the rest."""

c = get_config()  # noqa: F821

# For a course of your own, the full path of its folder, which every learner must be able to read.
COURSE = ""

# This runs as the learner, at each start. It updates their folder, and opens it at their place.
# For `loopboard homework`, add "--reader=LOGIN" after "--hub": that instructor can then read each folder.
c.Spawner.cmd = ["loopboard", "start", "~/loopboard-course", "--hub", "--"]
if COURSE:
    c.Spawner.cmd.insert(-1, f"--course={COURSE}")
