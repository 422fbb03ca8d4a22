"""`web` and `site`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from .completion import files
from .examples import MASYU, examples
from .options import genre_option, picture_options, rule_options, timeout_option, uniqueness_option
from .output import output_to
from .streams import tell

if TYPE_CHECKING:
    from ...rules.plugins.loading import RuleChoice


@click.command(epilog=examples("looptutor web", f"looptutor web {MASYU}", "looptutor web --port 8000 --no-browser"))
@click.argument("sources", metavar="[PUZZLE]...", nargs=-1, shell_complete=files)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="By default 8437, or any that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@genre_option
@picture_options
@timeout_option
@rule_options
@uniqueness_option
def web(
    sources: tuple[str, ...],
    port: int | None,
    no_browser: bool,
    genre: str | None,
    timeout: float | None,
    choice: RuleChoice,
) -> int:
    """Open the app in your browser. It is served to this computer alone, until Ctrl-C."""
    import asyncio
    import sys
    import webbrowser
    from threading import Thread

    from ...puzzles.search.collector import fewer_collections
    from ..app.addresses import set_address
    from ..app.app import App
    from ..links import position_address
    from ..play.game import Game
    from ..store.storage import FolderStorage
    from ..web.server import PageServer
    from ..web.session import Session
    from .inputs import Inputs

    inputs, rules, fragment = Inputs(sources, genre), choice.load().rules, ""
    if not (entries := list(inputs) if sources else []) and sources:
        return inputs.status
    if len(entries) == 1:
        game = Game(entries[0].required_puzzle, entries[0].marks)
        fragment = f"#{position_address(game.board, game.facts)}"
    elif entries:
        fragment = f"#{set_address('', [entry.required_puzzle for entry in entries])}"

    async def serve() -> None:
        pages = PageServer(lambda runner: Session(App(FolderStorage(), runner, rules, timeout)))
        async with await pages.start(port) as server:
            click.echo(pages.address + fragment)
            if not no_browser:  # a browser may not return until it is closed
                Thread(target=webbrowser.open, args=[pages.address + fragment], daemon=True).start()
            click.echo("The tutor is at that address until you press Ctrl-C.", err=True)
            await server.serve_forever()

    sys.setswitchinterval(0.001)  # so that a solver's thread soon gives way to a move
    with fewer_collections():
        asyncio.run(serve())
    return 0


@click.command(epilog=examples("looptutor site public", "looptutor site week-3 puzzles.txt --title 'Week 3'"))
@click.argument("folder", type=Path, shell_complete=files)
@click.argument("sources", metavar="[PUZZLE]...", nargs=-1, shell_complete=files)
@click.option("--title", default="", metavar="TEXT", help="Of the site, and of its set of puzzles.")
@genre_option
def site(folder: Path, sources: tuple[str, ...], title: str, genre: str | None) -> int:
    """Write the app as static files, for any web host.

    Puzzles become a numbered set. Building needs pip and Node.js, to fetch Pyodide and the libraries. Visitors need
    only a browser.
    """
    from ..app.addresses import set_address
    from ..web.building import build_site
    from .inputs import Inputs

    inputs = Inputs(sources, genre)
    puzzles = [entry.required_puzzle for entry in inputs] if sources else []
    if inputs.status:
        return inputs.status
    build_site(folder, title, set_address(title, puzzles) if puzzles else "", lambda said: tell(f"{said}…"))
    with output_to() as output:
        output.line(f"Wrote {folder}. To try it: python3 -m http.server -b 127.0.0.1 -d {folder}")
    return 0
