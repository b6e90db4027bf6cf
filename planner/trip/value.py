"""The base of every value in the vocabulary."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    # Building validators on first use keeps them out of start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **fields: Any) -> Self:
        """A copy with these fields replaced. They are not validated."""
        return self.model_copy(update=fields)
