import pytest

from gridnav import GridnavError
from gridnav.content.charts import cells_named, chart_from
from gridnav.content.faults import Source
from gridnav.content.files import Document
from gridnav.hexes.chart import LAND, SHOAL, WATER
from gridnav.hexes.compass import FACINGS


def chart(**keys):
    return chart_from(Document({"kind": "chart", "format": 1, "map": "...\n...\n...", **keys}, Source("sea.toml")))


def test_a_map_is_read_whatever_its_spacing_and_blank_lines():
    read = chart(map="\n  . : #\r\n\r\n>\t..\n", currents={">": "SE"}, places={"The Rock": "0301"})
    assert [read.terrain(cell) for cell in range(read.size)] == [WATER, SHOAL, LAND, WATER, WATER, WATER]
    assert FACINGS[read.current(read.cell("0102"))] == "SE"
    assert read.places == {"The Rock": read.cell("0301")}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"map": " \n"}, "the map must be from 1 to 200 hexes each way"),
        ({"map": "." * 201}, "the map must be from 1 to 200 hexes each way"),
        ({"map": "...\n.."}, "map row 2 has 2 hexes, but the chart is 3 wide"),
        ({"map": "...\n.x."}, "map row 2 has 'x'; the symbols are . : #"),
        ({"map": 7.5}, "map: should be text in quotes .found 7.5"),
        ({"currents": {">": "E"}}, "currents.>: .*'NE'.*found 'E'"),
        ({"currents": {"#": "N"}}, "currents: '#' cannot mark a current"),
        ({"currents": {"->": "N"}}, "currents: '->' cannot mark a current"),
        ({"places": {"Cape": "0404"}}, "Cape: '0404' is not a hex of this chart, 0101 to 0303"),
        ({"plaices": {}}, "plaices: unknown key. Did you mean 'places'"),
    ],
)
def test_a_bad_chart_is_refused_with_the_place_and_the_cause(keys, cause):
    with pytest.raises(GridnavError, match=f"^sea.toml: {cause}"):
        chart(**keys)


@pytest.mark.parametrize("block", ["0101-0202", "0202-0101", "0102 - 0201"])
def test_a_block_of_hexes_runs_between_any_two_corners(block):
    sea = chart()
    assert [sea.name(cell) for cell in cells_named(sea, [block], Source("sea.toml"), "haven")] == [
        "0101",
        "0201",
        "0102",
        "0202",
    ]
