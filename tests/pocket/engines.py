"""Chromium, Firefox and WebKit behind WebDriver, and a tab that is used alike in each.

Every driver is given by its path, so Selenium downloads nothing and reports to nobody.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.ui.web.chromium import CHROMIUM, DESKTOP, PHONE, QUIET, READING_MS, REQUIRED

PATIENCE_SECONDS = 120
_FETCHED = Path(__file__).parents[2] / ".cache/geckodriver/bin"


def _program(*names):
    path = os.pathsep.join([*os.get_exec_path(), str(_FETCHED)])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    return (pytest.fail if REQUIRED else pytest.skip)(f"needs {names[0]} on PATH")


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM or _program("chromium")
    for argument in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", *QUIET):
        options.add_argument(argument)
    with webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver"))) as driver:
        yield driver


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    # The tests' servers go by number, so this stops only the browser's own errands.
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    path = _program("WebKitWebDriver")
    with _display() as display:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(path, env=environment)
        service.start()
        try:
            # Not `webdriver.WebKitGTK`, which connects in a way that Selenium has deprecated.
            connection = RemoteConnection(client_config=ClientConfig(service.service_url))
            with webdriver.Remote(connection, options=webdriver.WebKitGTKOptions()) as driver:
                yield driver
        finally:
            service.stop()


@contextmanager
def _display():
    """WebKitGTK cannot run without one."""
    command = [
        _program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x1024x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


ENGINES = [chromium, firefox, webkit]


class Tab:
    def __init__(self, driver):
        self.driver = driver
        # Or as narrow as the browser's window goes.
        driver.set_window_size(**PHONE["viewport"])

    @contextmanager
    def as_a_desktop(self):
        self.driver.set_window_size(**DESKTOP["viewport"])
        yield
        self.driver.set_window_size(**PHONE["viewport"])

    def until(self, condition):
        passing = [StaleElementReferenceException, ElementClickInterceptedException]
        try:
            wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, passing)
            return wait.until(lambda driver: condition())
        except TimeoutException:
            pytest.fail(f"The page stayed at: {self.text}")

    @property
    def text(self):
        return " ".join(self.driver.execute_script("return document.body.innerText").split())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def shows(self, text):
        self.until(lambda: text in self.text)

    def settled(self):
        self.find("#view:not([aria-busy=true]) .screen")

    def tap(self, selector="#view button", label=""):
        """Taps again, as a person would, if the screen changed under the finger."""

        def counted():
            time.sleep(READING_MS / 1000)
            before = self._revision()
            control = self.driver.execute_script(_BRING_INTO_VIEW, selector, label)
            if not control:
                return False
            control.click()
            self.settled()
            return self._revision() != before and not self.find("#notice").text

        self.until(counted)
        assert self.driver.execute_script(_SIDEWAYS) <= 0, self.text

    def choose(self, *labels):
        for label in labels:
            self.tap(label=label)

    def _revision(self):
        return self.find("[data-revision]").get_dom_attribute("data-revision")


_BRING_INTO_VIEW = """
const [selector, label] = arguments;
const isIt = one => !label || one.querySelector("b")?.textContent === label;
const found = [...document.querySelectorAll(selector)].find(isIt);
found?.scrollIntoView({block: "center", behavior: "instant"});
return found;
"""
_SIDEWAYS = "return document.documentElement.scrollWidth - document.documentElement.clientWidth"
