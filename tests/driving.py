"""Running the app in a test, and reading its screen."""

import asyncio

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
