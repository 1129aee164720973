"""The side panel: a piece's record card, and the order in hand with its odds."""

from fractions import Fraction

from rich.text import Text

from gridnav.engine.records import Gauge, Odds, Order, Piece
from gridnav.tui.scene import ARROWS
from gridnav.tui.selection import Selection

OWN, ENEMY, FAINT, ACCENT = "bold #eeeeee", "bold #ff8787", "#8a8a8a", "#ffd75f"
SOUND, HURT, CRITICAL, EMPTY = "#5faf5f", "#d7af00", "#d75f5f", "#444444"
MOST_BARS = 4
MOST_OPTIONS = 5


def panel_lines(selection: Selection, pieces: dict[str, Piece], choosing: bool, width: int) -> list[Text]:
    """The card of the piece under the cursor, or else of the selected one; then the order."""
    piece = selection.piece_at(selection.cursor) or selection.piece
    lines = card_lines(selection, piece, width) if piece else fleet_lines(selection.view.side, pieces, width)
    if choosing and selection.order:
        lines += [Text("─" * width, EMPTY), *order_lines(selection, selection.order, width)]
    return lines


def card_lines(selection: Selection, piece: Piece, width: int) -> list[Text]:
    sheet = selection.state.sheet(selection.number_of(piece))
    lines = [Text(f"{piece.id} {piece.name}", OWN if piece.side == selection.view.side else ENEMY)]
    lines.append(Text(", ".join(piece.status).capitalize(), HURT) if piece.status else Text(sheet.subtitle, FAINT))
    lines += [gauge_line(gauge, width) for gauge in sheet.gauges]
    return lines + [_spread(Text(heading, FAINT), entry, width) for heading, entry in sheet.rows]


def fleet_lines(side: str, pieces: dict[str, Piece], width: int) -> list[Text]:
    lines = []
    for piece in pieces.values():
        name = Text(f"{piece.id} {piece.name}", (OWN if piece.side == side else ENEMY).removeprefix("bold "))
        state = f"{piece.strength}/{piece.full_strength}" if piece.hex else " ".join(piece.status)
        lines.append(_spread(name, state, width))
        if not piece.hex:
            lines[-1].stylize(FAINT)
    return lines


def gauge_line(gauge: Gauge, width: int) -> Text:
    figures = f" {gauge.value}/{gauge.full}"
    length = max(1, width - len(gauge.label) - 1 - len(figures))
    filled = -(-length * gauge.value // gauge.full)
    colour = CRITICAL if gauge.value <= gauge.danger else HURT if gauge.value <= 2 * gauge.danger else SOUND
    return Text.assemble((gauge.label + " ", FAINT), ("█" * filled, colour), ("░" * (length - filled), EMPTY), figures)


def order_lines(selection: Selection, order: Order, width: int) -> list[Text]:
    options = selection.options
    first = max(0, options.index(order) - MOST_OPTIONS + 1)
    shown = [order] if order.target else options[first : first + MOST_OPTIONS]
    lines = [
        Text(f"{'>' if option == order else ' '}{ARROWS.get(option.facing or '', '')} {option.label}", style)
        for option in shown
        for style in [ACCENT if option == order else FAINT]
    ]
    lines += [_spread(Text(reason, FAINT), f"{amount:+}", width) for reason, amount in order.modifiers]
    return lines + odds_lines(selection.odds(order), width)


def odds_lines(odds: Odds, width: int) -> list[Text]:
    lines = []
    if odds.mean:
        heading = Text("Mean damage" if odds.exact else "Estimated damage", "bold")
        lines.append(_spread(heading, f"{float(odds.mean):.1f}", width))
        for label, chance in _bands(odds):
            length = width - len("10-12 ") - len(" 100%")
            lines.append(
                _spread(
                    Text.assemble(f"{label:>5} ", ("▇" * round(length * chance), HURT)),
                    percent(chance),
                    width,
                )
            )
    for (piece, status), chance in odds.effects.items():
        if chance < 1 or odds.mean:
            lines.append(_spread(Text(f"{piece} {status}", CRITICAL), percent(chance), width))
    return lines


def percent(chance: Fraction) -> str:
    """Rounding never makes a thing look certain, or impossible, when it is not."""
    rounded = round(100 * chance)
    return "<1%" if rounded == 0 < chance else ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


def _bands(odds: Odds) -> list[tuple[str, Fraction]]:
    """The outcomes in a few bands of equal width, the last of which takes in the long tail."""
    if len(odds.outcomes) <= MOST_BARS:
        return [(str(loss), chance) for loss, chance in odds.outcomes.items()]
    step = max(1, round(2 * odds.mean / (MOST_BARS - 1)))
    bands: dict[int, list[int]] = {}
    for loss in odds.outcomes:
        bands.setdefault(min(MOST_BARS - 1, -(-loss // step)), []).append(loss)
    return [
        (
            f"{losses[0]}-{losses[-1]}" if losses[1:] else str(losses[0]),
            sum(map(odds.outcomes.__getitem__, losses), Fraction(0)),
        )
        for losses in bands.values()
    ]


def _spread(left: Text, right: str, width: int) -> Text:
    left.truncate(max(1, width - len(right) - 1), overflow="ellipsis", pad=True)
    return Text.assemble(left, " ", right)
