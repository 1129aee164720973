"""Every key in the game. A binding's tooltip is its line on the help page."""

from textual.binding import Binding, BindingType

BATTLE = [
    Binding("up", "nudge(0, -1)", show=False, key_display="arrows", tooltip="Move the cursor"),
    Binding("down", "nudge(0, 1)", show=False),
    Binding("left", "nudge(-1, 0)", show=False),
    Binding("right", "nudge(1, 0)", show=False),
    Binding(
        "enter",
        "give",
        "Order",
        key_display="enter",
        tooltip="Give the order, or hurry the moves being shown",
    ),
    Binding("space", "option(1)", "Option", tooltip="The next order at this hex: another heading, speed or load"),
    Binding("backspace", "option(-1)", show=False, tooltip="The one before"),
    Binding("t", "target", show=False, tooltip="The next target"),
    Binding("tab", "piece(1)", "Ship", tooltip="The next ship that awaits an order; shift+tab goes back"),
    Binding("shift+tab", "piece(-1)", show=False),
    Binding("h", "hold", "Hold", tooltip="Nothing new: lie still, stand on, or hold fire"),
    Binding("u", "take_back", "Unplot", tooltip="Take back a sealed order: the last, or that of the ship pointed at"),
    Binding("c", "card", show=False, tooltip="The whole record card of the ship pointed at"),
    Binding("a", "arcs", "Arcs", tooltip="Firing arcs: heavy fire only, in full, or hidden"),
    Binding("z", "zoom", show=False, tooltip="Zoom: normal, overview, close"),
    Binding("l", "log", "Log", tooltip="The whole log. § gives the number of the rule"),
    Binding("b", "briefing", show=False, tooltip="The score, the fleets and the briefing"),
    Binding("r", "rules", show=False, tooltip="The rule book"),
    Binding("question_mark", "help", "Help", key_display="?"),
    Binding("m", "app.menu", show=False, tooltip="Back to the menu"),
    Binding("q", "app.quit", "Quit", tooltip="Quit. The battle is saved after every order"),
]

MENU: list[BindingType] = [
    Binding("enter", "start", "Play", key_display="enter", priority=True),
    Binding("s,left,right", "side", "Side", key_display="s"),
    Binding("o", "opponent", "Opponent"),
    Binding("pagedown,space", "read(1)", "Read on", key_display="space", priority=True),
    Binding("pageup", "read(-1)", show=False, priority=True),
    Binding("r", "rules", "Rules"),
    Binding("question_mark", "help", "Help", key_display="?"),
    Binding("q", "app.quit", "Quit"),
]

PAGE: list[BindingType] = [Binding("escape,q,enter,question_mark", "dismiss", "Close", key_display="esc")]

APP: list[BindingType] = [Binding("ctrl+c", "quit", show=False, priority=True)]
