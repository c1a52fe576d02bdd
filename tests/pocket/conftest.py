import os
from pathlib import Path

import pytest

from tests.pocket.hosting import hosting
from tests.pocket.visits import built
from tests.ui.web.chromium import browser  # noqa: F401 - a fixture


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """OCZKO_SITE may name one that is already built."""
    return Path(os.environ.get("OCZKO_SITE") or built(tmp_path_factory.mktemp("site")))


@pytest.fixture
def host(site):
    with hosting(site) as host:
        yield host
