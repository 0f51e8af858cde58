import os

import pytest
from hypothesis import HealthCheck, settings

from lab import find_browser, open_lab

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    if not find_browser():
        reason = "no Chromium or Chrome on PATH; install one, or name it in LOOPBOARD_BROWSER"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with open_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running
