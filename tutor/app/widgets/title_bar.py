"""The line at the top of a screen."""

from textual.widgets import Static


class TitleBar(Static):
    def __init__(self) -> None:
        super().__init__(classes="title-bar", markup=False)

    def show(self, title: str) -> None:
        """Only a change is drawn: a frame that holds this line and the board takes in all that lies between."""
        if title != self.content:
            self.update(title, layout=False)
