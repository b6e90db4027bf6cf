"""Runs the small two-way LSTMs that `scripts/talk` learns. They only score labels; they write nothing."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from resources import RESOURCES

WEIGHTS = RESOURCES / "talk" / "wordings.npz"
UNKNOWN = "UNKNOWN"
LAYERS = 2

Array = NDArray[np.float32]
Chances = dict[str, float]


class Network:
    """The first axis of every array runs over its members."""

    def __init__(self) -> None:
        with np.load(WEIGHTS) as file:
            self._numbers = {word: number for number, word in enumerate(file["vocabulary"].tolist())}
            self.labels: list[str] = file["label_names"].tolist()
            self.roles: list[str] = file["role_names"].tolist()
            scaled = (name.removesuffix(".scale") for name in file.files if name.endswith(".scale"))
            self._weights: dict[str, Array] = {name: file[name] * file[f"{name}.scale"] for name in scaled}

    def knows(self, token: str) -> bool:
        return token in self._numbers

    def read(self, tokens: Sequence[str]) -> tuple[Chances, list[Chances]]:
        """The chance of each label for the whole, and of each role for each token."""
        numbers = [self._numbers.get(token, self._numbers[UNKNOWN]) for token in tokens]
        states = self._weights["words.weight"][:, numbers]
        for layer in range(LAYERS):
            backwards = self._run(states[:, ::-1], f"l{layer}_reverse")[:, ::-1]
            states = np.concatenate((self._run(states, f"l{layer}"), backwards), axis=-1)
        [labels] = _sigmoid(self._through(states.max(axis=1, keepdims=True), "labels.{}")).mean(axis=0).tolist()
        roles = _sigmoid(self._through(states, "roles.{}")).mean(axis=0).tolist()
        return dict(zip(self.labels, labels, strict=True)), [dict(zip(self.roles, each, strict=True)) for each in roles]

    def _through(self, values: Array, layer: str) -> Array:
        weight, bias = (self._weights[layer.format(part)] for part in ("weight", "bias"))
        product: Array = values @ weight.mT + bias[:, None]
        return product

    def _run(self, words: Array, layer: str) -> Array:
        inputs = self._through(words, f"lstm.{{}}_ih_{layer}")
        state = memory = np.zeros((len(words), 1, inputs.shape[-1] // 4), np.float32)
        states = []
        for at in range(words.shape[1]):
            gates = inputs[:, at : at + 1] + self._through(state, f"lstm.{{}}_hh_{layer}")
            admit, keep, news, show = np.split(gates, 4, axis=-1)
            memory = _sigmoid(keep) * memory + _sigmoid(admit) * np.tanh(news)
            state = _sigmoid(show) * np.tanh(memory)
            states.append(state)
        return np.concatenate(states, axis=1)


def _sigmoid(values: Array) -> Array:
    squashed: Array = (1 + np.tanh(values / 2)) / 2  # which cannot overflow
    return squashed


network = cache(Network)
