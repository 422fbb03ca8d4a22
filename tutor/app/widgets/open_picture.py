"""Handing the page on show to the desktop, as a vector picture."""

import click
from textual.widget import Widget

from ....puzzles.errors import PuzzleError
from ...draw.scene import Scene
from ...story.pages import Page


def open_picture(widget: Widget, page: Page, scene: Scene) -> None:
    from ...export.page_picture import write_picture  # few games need the exports

    try:
        path = write_picture(page, scene)
    except (OSError, PuzzleError) as error:
        widget.notify(f"The picture could not be saved: {error}", severity="error", markup=False)
        return
    click.launch(path.as_uri())
    widget.notify(f"If no window opens, the picture is in {path}", markup=False)
