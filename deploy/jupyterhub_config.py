"""JupyterHub with Loopboard. Add your own authenticator; docs/hosting.md has the rest."""

c = get_config()  # noqa: F821

# For a course of your own, the full path of its folder, which every learner must be able to read.
COURSE = ""
# The logins that may read each learner's course folder, for `loopboard homework`. It needs the acl package.
INSTRUCTORS = []

# This runs as the learner, at each start. It updates their folder, and opens it at their place.
c.Spawner.cmd = ["loopboard", "start", "~/loopboard-course", "--hub", "--"]
if COURSE:
    c.Spawner.cmd.insert(-1, f"--course={COURSE}")
for login in INSTRUCTORS:
    c.Spawner.cmd.insert(-1, f"--reader={login}")
