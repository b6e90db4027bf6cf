"""Counts what a file's reader leaves out, by reason."""

from collections import Counter, defaultdict

from planner.guides.stored import Skipped

MOST_EXAMPLES = 3


class Skips:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._examples: defaultdict[str, list[str]] = defaultdict(list)

    def note(self, reason: str, example: str) -> None:
        self._counts[reason] += 1
        if self._counts[reason] <= MOST_EXAMPLES:
            self._examples[reason].append(example)

    def report(self) -> tuple[Skipped, ...]:
        """The commonest first."""
        return tuple(
            Skipped(reason=reason, count=count, examples=tuple(self._examples[reason]))
            for reason, count in self._counts.most_common()
        )
