"""Colours. On the chart, three tones of each show the grid without lines.

The 256-colour set is picked by hand, because rounding the full one blotches the sea.
"""

from dataclasses import dataclass

from gridnav.tui.terminal import Terminal

Tones = tuple[str, str, str]


@dataclass(frozen=True)
class Palette:
    # By terrain: water, shoal, land, rough.
    terrain: tuple[Tones, ...]
    terrain_ink: tuple[str, ...]
    # The same under the selected ship's guns.
    under_fire: tuple[Tones, ...]
    # Under the enemy's light fire, and under his heavy fire.
    threat: tuple[Tones, Tones]
    reach: Tones
    enemy: Tones
    off_chart: str
    path: str = "#d7af5f"
    plotted: str = "#87d7ff"
    enemy_track: str = "#ff8787"
    cursor: str = "#ffd700"
    selected: str = "#87ffd7"
    own: Tones = ("#ffffff", "#eeeeee", "#dadada")
    own_done: Tones = ("#b2b2b2", "#a8a8a8", "#949494")
    flash: str = "#ff8700"
    dark_ink: str = "#080808"
    light_ink: str = "#ffffff"
    arc_ink: str = "#ffafd7"
    zone_ink: str = "#ffd75f"
    haven_ink: str = "#87d7af"
    mine_ink: str = "#ff8787"
    place_ink: str = "#ffffd7"
    threat_ink: str = "#ffd7af"
    # For hexes that are drawn with lines.
    outlined: bool = False
    grid_ink: str = "#4e4e4e"
    frame_ink: str = "#ffff5f"


TRUECOLOUR = Palette(
    terrain=(
        ("#10304f", "#143859", "#184063"),
        ("#27767f", "#2c808a", "#328a94"),
        ("#5c7739", "#658140", "#6e8b47"),
        ("#6b5a36", "#75633c", "#7f6c42"),
    ),
    terrain_ink=("#4f7fa8", "#8fd6d0", "#43602a", "#c2ab78"),
    under_fire=(
        ("#4a2c4c", "#543356", "#5e3a60"),
        ("#5c6480", "#646d8a", "#6c7694"),
        ("#7a5662", "#845e69", "#8e6670"),
        ("#6e3c44", "#78444b", "#824c52"),
    ),
    threat=(("#3d3342", "#443949", "#4b3f50"), ("#6b3a24", "#754129", "#7f482e")),
    reach=("#2f74bd", "#377fc9", "#408ad5"),
    enemy=("#dc2626", "#c41a1a", "#a91212"),
    off_chart="#0b1219",
)

COLOURS_256 = Palette(
    terrain=(
        ("#00005f", "#000087", "#0000af"),
        ("#008787", "#0087af", "#00afaf"),
        ("#5f8700", "#5f875f", "#878700"),
        ("#5f5f00", "#875f00", "#875f5f"),
    ),
    terrain_ink=("#5f87d7", "#afffff", "#005f00", "#d7af87"),
    under_fire=(
        ("#5f005f", "#5f0087", "#5f00af"),
        ("#5f8787", "#5f87af", "#5fafaf"),
        ("#875f00", "#87875f", "#af8700"),
        ("#870000", "#87005f", "#af5f5f"),
    ),
    threat=(("#3a3a3a", "#444444", "#4e4e4e"), ("#5f005f", "#870087", "#87005f")),
    reach=("#005fd7", "#0087d7", "#0087ff"),
    enemy=("#ff0000", "#d70000", "#af0000"),
    off_chart="#121212",
)


def _flat(colour: str) -> Tones:
    return colour, colour, colour


_NIGHT = _flat("#121212")
# With no colour at all, the pale grounds here are shown in reverse and the dark ones are lost.
OUTLINES = Palette(
    terrain=(_NIGHT,) * 4,
    terrain_ink=("#5f87ff", "#00afaf", "#00af00", "#afaf00"),
    under_fire=(_NIGHT,) * 4,
    threat=(_NIGHT, _flat("#5f005f")),
    reach=_flat("#0000af"),
    enemy=_flat("#af0000"),
    off_chart=_NIGHT[0],
    path="#afaf00",
    cursor="#ffff5f",
    selected="#87ff87",
    own=_flat("#ffffff"),
    own_done=_flat("#b2b2b2"),
    flash="#ff87ff",
    arc_ink="#ff87ff",
    threat_ink="#ff8787",
    outlined=True,
)


def palette_for(terminal: Terminal) -> Palette:
    return OUTLINES if terminal.outlined else TRUECOLOUR if terminal.colours == "truecolour" else COLOURS_256


# Inks for text, the same in every terminal.
OWN, ENEMY, FAINT, ACCENT = "#eeeeee", "#ff8787", "#9e9e9e", "#ffd75f"
DETAIL, ADVICE, REFUSED = "#87afd7", "#87ffd7", "bold #ff8787"
SOUND, HURT, CRITICAL, EMPTY = "#5faf5f", "#d7af00", "#d75f5f", "#444444"
BOOK_STYLES = {
    "markdown.h3": f"bold {ACCENT}",
    "markdown.code": DETAIL,
    "markdown.table.header": DETAIL,
    "markdown.table.border": EMPTY,
}
