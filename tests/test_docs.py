"""The Python in the docs runs, and what they name exists."""

import re
from pathlib import Path

import pytest

import gridnav
from gridnav.content.files import shipped

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# The tournament page's examples are files and commands, which tests/tournament runs.
EXAMPLES = [
    code
    for page in PAGES
    if page.name != "tournaments.md"
    for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("code", EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_plays_its_battle_to_the_end(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(code, names)
    assert names["battle"].outcome is not None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_reference_lists_every_public_name():
    reference = (ROOT / "docs/reference.md").read_text("utf-8")
    assert [name for name in gridnav.__all__ if not re.search(rf"[`.]{name}\b", reference)] == []


def test_the_guide_lists_every_scenario():
    guide = (ROOT / "docs/scenarios.md").read_text("utf-8")
    assert [name for name in shipped("scenario") if f"`{name}`" not in guide] == []
