"""The manual's examples run, and its links lead somewhere."""

import doctest
import re

import pytest

from sesterce.site.sources import ROOT
from tests.page.stage import Stage

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def examples(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def test_the_manuals_address_starts_its_match():
    (query,) = re.findall(r"`index.html(\?.*?)`", (ROOT / "docs/playing.md").read_text("utf-8"))
    stage = Stage(query)
    assert (stage.state, stage.language, "Robot expert" in stage.text) == ("playing", "fr", True)


def test_the_python_examples_run():
    failed, attempted = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_project_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
