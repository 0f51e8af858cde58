"""JupyterHub with Loopboard. Add your own authenticator; docs/hosting.md has the rest."""

c = get_config()  # noqa: F821

# This runs as the learner, at each start. It updates their folder, and opens it at their place.
c.Spawner.cmd = ["loopboard", "start", "~/loopboard-course", "--hub", "--"]
