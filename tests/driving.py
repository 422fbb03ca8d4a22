"""Running the app in a test, and reading its screen."""

import asyncio

from textual.events import Click, MouseDown, MouseUp

from looptutor.tutor.app.application import TutorApp
from looptutor.tutor.app.widgets.board_view import BoardView


def run_app(app, scenario):
    async def main():
        async with app.run_test(size=(80, 24)) as pilot:
            await scenario(pilot)

    asyncio.run(asyncio.wait_for(main(), 120))


def words(pilot):
    return str(pilot.app.screen.query_one("#words").content)


def scene(pilot):
    return pilot.app.screen.query(BoardView).last().scene


def drive(scenario, **arguments):
    async def opened(pilot):
        await pilot.pause()
        await scenario(pilot)

    run_app(TutorApp(**arguments), opened)


def shown(pilot):
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


async def until(pilot, text):
    while text not in shown(pilot):
        await pilot.pause(0.02)


async def reach(pilot, screen):
    while not isinstance(pilot.app.screen, screen):
        await pilot.pause(0.02)
    await pilot.pause()


async def click_place(pilot, view, place, button):
    # `Pilot.click` takes no button in the oldest Textual that we support.
    await pilot._post_mouse_events([MouseDown, MouseUp, Click], view, view.offset_of(place), button=button)
