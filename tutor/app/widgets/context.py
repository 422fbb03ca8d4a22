"""Typed access to the application from its screens, which it imports."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from textual.dom import DOMNode

    from ..application import TutorApp


def tutor_app(widget: DOMNode) -> TutorApp:
    return cast("TutorApp", widget.app)
