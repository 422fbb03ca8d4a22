"""Screens of a board with words."""

from ..draw.scene import Scene
from ..draw.scene_data import scene_data
from ..story.pages import Page
from .screen import Screen
from .views import Picture, View, words_of


class BoardScreen(Screen):
    shape = "board"
    page: Page
    """It always has a scene."""
    _pictured: tuple[Scene, list[Picture]] | None = None

    @property
    def title(self) -> list[str]:
        """Empty parts are left out."""
        raise NotImplementedError

    @property
    def scene(self) -> Scene:
        assert self.page.scene
        return self.page.scene

    def view(self) -> View:
        # The cursor and the clock make many views of one scene.
        if not self._pictured or self._pictured[0] is not self.scene:
            self._pictured = self.scene, [{"caption": "", "scene": scene_data(self.scene)}]
        return {"title": list(filter(None, self.title)), "words": words_of(self.page), "pictures": self._pictured[1]}
