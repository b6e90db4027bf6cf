import re
from pathlib import Path

import pytest

from scripts.draw_graph import PAGE, drawing

ROOT = Path(__file__).parents[1]


def test_the_drawn_graph_is_the_codes():
    assert drawing() in PAGE.read_text(encoding="utf-8"), "run python -m scripts.draw_graph"


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
