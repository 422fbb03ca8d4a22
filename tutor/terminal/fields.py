"""The fields of a form. They take keys at once, not through a queue, so that no later key can overtake one."""

from collections.abc import Awaitable, Sequence

from rich.text import Text
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.widgets import Input, Static

from ..app.views import Field
from .painting import cut, link

_WIDTH, _WIDTH_BY_A_BOX = 17, 36


class Fields(VerticalGroup):
    def __init__(self) -> None:
        super().__init__()
        self._fields: Sequence[Field] = ()
        self._form = self._at = 0
        self._boxes: list[Input | Static] = []
        self.ready: Awaitable[object] | None = None

    @property
    def typing(self) -> Input | None:
        box = self._boxes[self._at] if self._boxes else None
        return box if isinstance(box, Input) else None

    def show(self, fields: Sequence[Field], form: int) -> None:
        self._fields, self.display = fields, bool(fields)
        if form != self._form and (fields or self._boxes):
            self._form, self._at = form, 0
            self._boxes = [Static(classes="dial") if "options" in field else Input(field["value"]) for field in fields]
            self.remove_children()
            labels = [[] if "options" in field else [Static(field["label"], markup=False)] for field in fields]
            self.ready = self.mount_all(
                w for label, box in zip(labels, self._boxes, strict=True) for w in (*label, box)
            )
        for index, (field, box) in enumerate(zip(fields, self._boxes, strict=True)):
            if isinstance(box, Static):
                box.update(self._dial(index, field))

    async def settle(self) -> None:
        """Wait for new boxes, and follow a click into one."""
        if self.ready:
            await self.ready
            self.ready = None
            self._focus(self._at)
        elif isinstance(box := self.screen.focused, Input) and box in self._boxes:
            self._at = self._boxes.index(box)

    def turned(self, index: int, change: int) -> tuple[str, int, str]:
        options = self._fields[index].get("options", [])
        return "set", index, options[(options.index(self._fields[index]["value"]) + change) % len(options)]

    async def take(self, key: str, text: str | None) -> tuple[str, int, str] | bool:
        """The command that a key or a paste gives, or else whether it was used."""
        box, step = self.typing, {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}.get(key)
        dials = [index for index, each in enumerate(self._boxes) if isinstance(each, Static)]
        if box and dials and step:  # the arrows reach a choice while a name is being typed
            return self.turned(dials[0], step)
        if self._boxes and (step or (key == "enter" and box and not dials and box is not self._boxes[-1])):
            self._focus((self._at + (step or 1)) % len(self._boxes))
            return True
        if box is None:
            return bool(dials) and key in ("left", "right") and self.turned(self._at, 1 if key == "right" else -1)
        if text:
            box.replace(text, *box.selection)
        elif action := _EDITING.get(key):
            await box.run_action(action)
        else:
            return False
        return "set", self._at, box.value

    def _focus(self, index: int) -> None:
        self._at = index
        self.screen.set_focus(box := self.typing)
        if box:
            box.select_all()
        self.show(self._fields, self._form)

    def _dial(self, index: int, field: Field) -> Text:
        # While a name is being typed, the left and right arrows are the box's.
        (less, more), width = ("↑↓", _WIDTH_BY_A_BOX) if self.typing else ("◂▸", _WIDTH)
        value = cut(field["value"], width).center(width)
        dial = link("", less, f"turn({index}, -1)") + link("", f"{value} {more}", f"turn({index}, 1)")
        dial.stylize("reverse" if index == self._at else "")
        return Text.assemble((f"{field['label']:<11}", "bold"), dial)


_EDITING = {
    binding.key: binding.action
    for binding in Binding.make_bindings(Input.BINDINGS)
    if binding.key not in ("enter", "ctrl+v")
}
