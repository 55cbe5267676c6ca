import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from ..support import need
from .browser import Tab

# No request leaves this computer.
OPTIONS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"]


@pytest.fixture(scope="module")
def chromium():
    path = os.environ.get("EIGHTS_TEST_CHROMIUM") or shutil.which("chromium")
    need(path, "Chromium is not installed, and EIGHTS_TEST_CHROMIUM does not give its path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OPTIONS)


@pytest.fixture
def open_tab(chromium):
    """Opens an address, in a new profile unless it is `beside` another tab."""
    tabs = []

    def open_tab(address, beside=None, before="", **options):
        profile = beside.page.context if beside else chromium.new_context(**options)
        tabs.append(Tab(profile, address, before))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []
