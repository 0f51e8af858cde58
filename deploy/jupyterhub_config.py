"""JupyterHub with Loopboard. Add your own authenticator; docs/hosting.md has the rest."""

c = get_config()  # noqa: F821

# This runs as the learner, at each start. It fills a new folder, and never overwrites their work.
FILL_THEN_START = 'loopboard init ~/loopboard-course; exec jupyterhub-singleuser "$@"'

c.Spawner.cmd = ["sh", "-c", FILL_THEN_START, "sh"]
c.Spawner.default_url = "/lab/tree/loopboard-course/00-start-here.ipynb"
