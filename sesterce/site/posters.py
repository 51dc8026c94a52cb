"""The puzzles' goals as small files, so that an embed's poster can say one without Python."""

import json
from pathlib import Path

from sesterce.site.catalogues import load_catalogues
from ui import i18n
from ui.puzzles.words.goals import poster_goals
from ui.tables import TABLES


def write_posters(site: Path) -> None:
    """Write `posters/<game>.<language>.json`, a list in the order of the puzzles' numbers."""
    load_catalogues()
    (site / "posters").mkdir()
    for language in i18n.LANGUAGES:
        i18n.use_language(language)
        for game in TABLES:
            goals = json.dumps(poster_goals(game), ensure_ascii=False)
            (site / f"posters/{game}.{language}.json").write_text(goals, "utf-8")
