"""Draws the planning graph into docs/architecture.md:  python -m scripts.draw_graph"""

import re
from pathlib import Path

from langgraph.checkpoint.memory import InMemorySaver

from planner.graph.graph import build_graph, steps_of

PAGE = Path(__file__).resolve().parents[1] / "docs" / "architecture.md"


def drawing() -> str:
    steps = steps_of(build_graph(InMemorySaver()))
    edges = [f"  {step.name} --> {' & '.join(step.leads_to)}" for step in steps if step.leads_to]
    return "\n".join(("```mermaid", "flowchart LR", *edges, "```"))


if __name__ == "__main__":
    page = re.sub(r"```mermaid.*?```", drawing(), PAGE.read_text(encoding="utf-8"), count=1, flags=re.DOTALL)
    PAGE.write_text(page, encoding="utf-8")
