"""The guards of `looptutor web`, on a server that each test starts, and the terminal's `v`."""

import asyncio
import json
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import click
import pytest
from driving import drive, ready, scene
from visiting import MASYU, serving
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect


def fetch(address, path=None, **headers):
    parts = urlsplit(address)
    line = HTTPConnection("127.0.0.1", parts.port, timeout=60)
    line.request("GET", parts.path if path is None else path, headers=headers)
    with line.getresponse() as response:
        return response.status, response.headers, response.read().decode()


def socket_of(address, path=None, **settings):
    parts = urlsplit(address)
    line = socket.create_connection(("127.0.0.1", parts.port))
    settings = {"origin": f"http://{parts.netloc}", "open_timeout": 60, **settings}
    return connect(f"ws://{parts.netloc}{path or parts.path}socket", sock=line, **settings)


def answer(page, number, *calls, until=""):
    page.send(json.dumps([number, calls]))
    while json.loads(frame := page.recv(60))["answered"] < number or until not in frame:
        pass
    return json.loads(frame)


def test_only_its_own_page_at_its_own_address_is_served(data_home):
    with serving() as address:
        secret, port = urlsplit(address).path, urlsplit(address).port
        status, headers, page = fetch(address)
        assert address.startswith("http://127.0.0.1:") and len(secret) > 32
        assert (status, headers["Content-Security-Policy"]) == (200, "frame-ancestors 'none'")
        assert "default-src 'none'" in page and "unsafe-inline" not in page
        assert fetch(address, Host=f"localhost:{port}")[0] == 200
        for path in ("/", "/main.js", f"/{'0' * 32}/", secret[:-2] + "/"):
            assert fetch(address, path)[0] == 403
        for header in (dict(Host=f"other.test:{port}"), dict(Origin="http://other.test"), dict(Origin="null")):
            assert fetch(address, **header)[0] == 403
        for name in ("../server.py", "..%2Fserver.py", str(data_home / "web-secret"), "socket"):
            assert fetch(address, secret + name)[0] == 404
        for wrong in (dict(origin="http://other.test"), dict(origin=None), dict(path="/guess/")):
            with pytest.raises(InvalidStatus):
                socket_of(address, **wrong)
    assert (data_home / "web-secret").stat().st_mode & 0o077 == 0
    with serving() as again:
        assert urlsplit(again).path == secret


def test_a_message_opens_no_path_and_a_huge_one_ends_only_its_own_line(tmp_path):
    (path := tmp_path / "puzzle.txt").write_text(MASYU)
    with serving() as address:
        with socket_of(address, compression=None) as page, pytest.raises(ConnectionClosed):
            page.send("x" * (40 * 2**20 + 1))
            page.recv(60)
        with socket_of(address) as page:
            frame = answer(page, 1, ["open", 0, f"p={path}"])
            assert frame["addresses"] == [""] and "could not be opened" in frame["effects"][0]["text"]
            frame = answer(page, 2, ["at-home", "paste", str(path)], until="expected")
            assert frame["changes"][1]["problem"].startswith("expected")


def test_a_port_in_use_is_one_plain_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, said = run("web", "--no-browser", "--port", port := taken.getsockname()[1])
    assert (status, said) == (2, f"looptutor: cannot listen on port {port}: Address already in use\n")


def test_v_shows_the_terminals_own_game_and_a_move_there_is_in_both(monkeypatch):
    monkeypatch.setattr(click, "launch", (opened := []).append)

    def look_in():
        with socket_of(opened[0]) as page:
            assert answer(page, 1, ["open", 0, ""])["changes"][0]["pictures"][0]["places"][0].count("+") == 1
            answer(page, 2, ["key", "d", "d"])

    async def scenario(pilot):
        await pilot.press("d", "v")
        while not opened:
            await pilot.pause()
        await asyncio.to_thread(look_in)
        await ready(pilot)
        assert len(scene(pilot).roles) == 2

    drive(scenario, lambda app: app.go_to(f"p={MASYU}"))
