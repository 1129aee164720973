"""Widgets of plain lines, which send the terminal only the lines that change."""

from collections.abc import Callable, Sequence

from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from gridnav.tui.palette import ACCENT

# A key as it is shown, and what it does.
KeyHint = tuple[str, str]
# The key that a click on a hint stands for, where that is not the one shown.
PRESSED = {"esc": "escape", "?": "question_mark", ":": "colon", ".": "full_stop", "←→": "right", "↑↓": "down"}


class Lines(Widget):
    """Text that is made afresh for the room that there is."""

    def __init__(self, id: str, make: Callable[[int, int], Sequence[Text]]) -> None:
        super().__init__(id=id)
        self._make = make
        self._lines: Sequence[Text] = ()

    def redraw(self) -> None:
        width, height = self.size
        before, self._lines = self._lines, self._make(width, height)[:height] if width and height else ()
        for y in range(max(len(before), len(self._lines))):
            # Texts that differ only in their ground style compare equal.
            old, new = ([(line, line.style) for line in lines[y : y + 1]] for lines in (before, self._lines))
            if old != new:
                self.refresh(Region(0, y, width, 1))

    def on_resize(self) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        line = Text.assemble(self._lines[y]) if y < len(self._lines) else Text()
        line.truncate(self.size.width, overflow="ellipsis", pad=True)
        return Strip(line.render(self.app.console), self.size.width).apply_style(self.rich_style)


class KeyBar(Lines):
    """The keys that matter now, each of which can be clicked. When room is short the last two are kept."""

    def __init__(self, hints: Callable[[], Sequence[KeyHint]]) -> None:
        super().__init__("keys", self._line)
        self._hints = hints

    def _line(self, width: int, _: int) -> list[Text]:
        hints = [Text.assemble((key, f"bold {ACCENT}"), f" {label}") for key, label in self._hints()]
        for hint, (key, _label) in zip(hints, self._hints(), strict=True):
            hint.stylize(Style(meta={"key": PRESSED.get(key, key)}))
        while len(hints) > 2 and len(Text("  ").join(hints)) > width:
            del hints[-3]
        return [Text("  ").join(hints)]

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            event.stop()
            self.app.simulate_key(key)
