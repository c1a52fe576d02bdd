from tests.ui.web.chromium import browser  # noqa: F401 - a fixture
