"""A chart: the grid with its water, shoals, land, rough ground and currents."""

from typing import Final, TypeAlias

from librt.vecs import vec
from mypy_extensions import i64

from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import NOWHERE, Cell, Grid
from gridnav.hexes.sight import Sight

Terrain: TypeAlias = i64

WATER: Final = 0
SHOAL: Final = 1
LAND: Final = 2
# Land that is hard going for troops.
ROUGH: Final = 3
TERRAINS: Final = ("water", "shoal", "land", "rough")


class Chart(Grid):
    def __init__(self, width: i64, terrain: list[Terrain], currents: list[Facing], places: dict[str, Cell]) -> None:
        super().__init__(width, len(terrain) // width)
        self.places = places
        self._terrain = vec[i64](terrain)
        self._currents = vec[i64](currents)
        self._sight = Sight(width, [kind >= LAND for kind in terrain])

    def terrain(self, cell: Cell) -> Terrain:
        return self._terrain[cell]

    def current(self, cell: Cell) -> Facing:
        """The way the water flows here, or NO_FACING."""
        return self._currents[cell]

    def navigable(self, cell: Cell) -> bool:
        return cell != NOWHERE and self._terrain[cell] < LAND

    def ashore(self, cell: Cell) -> bool:
        return cell != NOWHERE and self._terrain[cell] >= LAND

    def clear_land(self, cell: Cell) -> bool:
        return cell != NOWHERE and self._terrain[cell] == LAND

    def beaches(self, land: list[Cell]) -> list[Cell]:
        """The water from which troops can step into any clear hex of this land, in reading order."""
        beside = {self.neighbour(cell, facing) for cell in land if self.clear_land(cell) for facing in range(6)}
        return sorted([cell for cell in beside if self.navigable(cell)])

    def in_sight(self, origin: Cell, target: Cell) -> bool:
        """Whether no land lies between two hexes."""
        return self._sight.clear(self, origin, target)
