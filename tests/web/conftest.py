import os
import subprocess

import pytest
from playwright.sync_api import sync_playwright
from visiting import DESK, LOOPTUTOR, MASYU, PATIENCE, PHONE, TITLE, YAJILIN, Visitor, hosting, program, serving


@pytest.fixture(scope="module")
def chromium():
    """Not for the session: while Playwright runs, no other test can start an event loop."""
    path = program("Chromium", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic", "--disable-gpu"])


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Whichever of xdist's workers comes first builds it."""
    fcntl = pytest.importorskip("fcntl", reason="browser tests need file locks")
    program("Node.js and npm", "npm")
    run = tmp_path_factory.getbasetemp()
    folder = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "class"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "offline.js").exists():
            subprocess.run([*LOOPTUTOR, "site", folder, MASYU, YAJILIN, "--title", TITLE], check=True)
    return folder


@pytest.fixture
def site(chromium, site_folder):
    with hosting(site_folder) as address:
        yield address


@pytest.fixture
def served(chromium, data_home):
    with serving() as address:
        yield address


@pytest.fixture(params=["served", "site"])
def home(request, chromium):
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(chromium):
    """Opens an address on a new device, or in a tab `beside` a visitor's.

    The test fails if a script does, if the page breaks its own security policy, or if it asks another host.
    """
    devices, faults = [], []

    def open_page(address, phone=False, beside=None, **settings):
        if not beside:
            devices.append(chromium.new_context(**{**(PHONE if phone else DESK), **settings}))
            devices[-1].set_default_timeout(PATIENCE)
            origin = "/".join(address.split("/")[:3]) + "/"
            devices[-1].on("request", lambda sent: origin in sent.url or faults.append(sent.url))
        page = (beside.page.context if beside else devices[-1]).new_page()
        page.on("pageerror", lambda error: faults.append(error))  # older Playwrights refuse a built-in method
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.goto(address)
        return Visitor(page, phone)

    yield open_page
    for device in devices:
        device.close()
    assert faults == []
