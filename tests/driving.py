"""Running the terminal app in a test, and reading its screen."""

import asyncio

from textual import events
from textual.keys import key_to_character

from looptutor.tutor.terminal.application import TerminalApp
from looptutor.tutor.terminal.board_view import BoardView


def drive(scenario, begin=bool, rules=None):
    """`begin` is given the headless app, to open a screen."""

    async def main():
        begin((app := TerminalApp(rules)).tutor)
        async with app.run_test(size=(80, 24)) as pilot:
            await settled(pilot)
            await scenario(pilot)

    asyncio.run(asyncio.wait_for(main(), 120))


def screen(pilot):
    return pilot.app.views[-1]["screen"]


def words(pilot):
    return pilot.app.pane.words.text.plain


def scene(pilot):
    return pilot.app.pane.board.scene


def shown(pilot):
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


async def until(pilot, text):
    while text not in shown(pilot):
        await pilot.pause(0.02)
    await settled(pilot)


async def ready(pilot):
    """Waits for the app's queue, for its jobs, and until nothing moves on the screen."""
    pilot.app.call_later((reached := asyncio.Event()).set)
    await reached.wait()
    while any(each.is_busy for each in pilot.app.tutor.screens):
        await asyncio.sleep(0.005)
    await settled(pilot)


async def settled(pilot):
    """One pause is too few: it ends with a layout, and a board centres itself only when it hears of its new size."""
    await pilot.pause(0)
    before = None
    while before != (before := arrangement(pilot)):
        await pilot.pause(0)


def arrangement(pilot):
    boxes = [(widget.region, widget.scroll_offset) for widget in pilot.app.screen.walk_children()]
    return boxes, [view.offset_of(0) for view in pilot.app.query(BoardView)]


def post_keys(pilot, *keys):
    for key in keys:
        pilot.app.post_message(events.Key(key, key_to_character(key)))


async def press(pilot, *keys):
    """Each key waits for the work of the one before."""
    await ready(pilot)
    for key in keys:
        post_keys(pilot, key)
        await ready(pilot)
    return words(pilot)


async def mouse(pilot, kind, at, button=1, ctrl=False):
    """`Pilot` gives its mouse events to the screen, but a terminal gives them to the app."""
    pilot.app.post_message(kind(None, *at, 0, 0, button, False, False, ctrl, *at))
    await ready(pilot)


def offset_of(pilot, place):
    view = pilot.app.pane.board
    return view.region.offset + view.offset_of(place)


async def click(pilot, at, **how):
    for kind in (events.MouseDown, events.MouseUp):
        await mouse(pilot, kind, at, **how)


async def click_place(pilot, place, **how):
    await click(pilot, offset_of(pilot, place), **how)


async def click_text(pilot, text):
    await until(pilot, text)
    y, line = next((y, line) for y, line in enumerate(shown(pilot).splitlines()) if text in line)
    await click(pilot, (line.index(text), y))
    await settled(pilot)


async def drag(pilot, start, end, **how):
    for kind, place in ((events.MouseDown, start), (events.MouseMove, end), (events.MouseUp, end)):
        await mouse(pilot, kind, offset_of(pilot, place), **how)
