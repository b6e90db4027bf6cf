"""Learns `resources/talk/wordings.npz` from the examples:  python -m scripts.talk"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from typing import Any

import numpy as np
import torch
from torch import nn

from planner.talk.sensing.labels import LABELS, ROLES
from planner.talk.sensing.network import LAYERS, UNKNOWN, WEIGHTS
from scripts.talk.reading import Example, example_of, lines

MEMBERS = 2  # networks, whose mean is steadier than any one
WIDTH = 128
EPOCHS = 20
BATCH = 48
RATE = 0.006
DROPOUT = 0.35
NUDGE = 0.1  # each batch is learnt again with its words moved this far in the most misleading direction
LEAST_USES = 2  # of a word that is kept
JOINED_SHARE = 0.2  # of made-up messages with two wishes
SHORT = 16  # tokens, in each half of such a message
JOINTS = (["."], ["."], [",", "and"], ["and"], [".", "also"], [","])


class Network(nn.Module):  # type: ignore[misc]  # PyTorch is not installed for the checks
    def __init__(self, words: int) -> None:
        super().__init__()
        self.words = nn.Embedding(words, WIDTH)
        self.lstm = nn.LSTM(WIDTH, WIDTH, LAYERS, batch_first=True, dropout=DROPOUT, bidirectional=True)
        self.labels, self.roles = nn.Linear(2 * WIDTH, len(LABELS)), nn.Linear(2 * WIDTH, len(ROLES))
        self.dropout = nn.Dropout(DROPOUT)
        nn.init.normal_(self.words.weight, std=0.1)
        nn.init.constant_(self.labels.bias, -4)

    def loss(self, words: torch.Tensor, batch: Sequence[Example]) -> torch.Tensor:
        states, loss_of = self.dropout(self.lstm(self.dropout(words))[0]), nn.BCEWithLogitsLoss(reduction="sum")
        loss = loss_of(self.labels(states.amax(1)), _ticked(LABELS, [each.labels for each in batch]))
        if marks := [(row, at, roles) for row, each in enumerate(batch) for at, roles in each.roles.items()]:
            rows, positions, roles = zip(*marks, strict=True)
            loss += loss_of(self.roles(states[rows, positions]), _ticked(ROLES, roles))
        return loss / BATCH


def _ticked(names: Sequence[str], rows: Sequence[set[str]]) -> torch.Tensor:
    return torch.tensor([[float(name in row) for name in names] for row in rows])


def joined(one: Example, other: Example) -> Example:
    head = one.tokens + ([] if one.tokens[-1] == "?" else random.choice(JOINTS))
    moved = {at + len(head): roles for at, roles in other.roles.items()}
    return Example(head + other.tokens, one.labels | other.labels, one.roles | moved)


def batches(examples: Sequence[Example]) -> Iterator[list[Example]]:
    """Of one length each, so nothing is padded."""
    short = [each for each in examples if each.labels and len(each.tokens) < SHORT]
    pairs = [joined(*random.sample(short, 2)) for _ in range(int(JOINED_SHARE * len(examples)))]
    by_length = defaultdict(list)
    for example in random.sample([*examples, *pairs], len(examples) + len(pairs)):
        by_length[len(example.tokens)].append(example)
    found = [alike[at : at + BATCH] for alike in by_length.values() for at in range(0, len(alike), BATCH)]
    yield from random.sample(found, len(found))


def learn(seed: int, examples: Sequence[Example], vocabulary: Sequence[str]) -> dict[str, np.ndarray]:
    random.seed(seed)
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    uses = Counter(token for example in examples for token in example.tokens)
    numbers = {word: number for number, word in enumerate(vocabulary)}

    def number_of(token: str) -> int:
        """Words are hidden at random, the rare ones most, so that it learns to do without those it does not know."""
        is_hidden = token.islower() and random.random() < 0.04 + 0.3 / (1 + uses[token])
        return numbers[UNKNOWN if is_hidden or token not in numbers else token]

    network = Network(len(vocabulary))
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=0.05, fused=True)
    for epoch in range(EPOCHS):
        optimiser.param_groups[0]["lr"] = RATE * min(1, 2 * (1 - epoch / EPOCHS))
        for batch in batches(examples):
            tokens = torch.tensor([[number_of(token) for token in each.tokens] for each in batch])
            words = network.words(tokens)
            words.retain_grad()
            optimiser.zero_grad()
            network.loss(words, batch).backward()
            size = NUDGE * words.detach().norm(dim=(1, 2), keepdim=True)
            nudge = size * nn.functional.normalize(words.grad, dim=(1, 2))
            network.loss(network.words(tokens) + nudge, batch).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2)
            optimiser.step()
    return {name: values.numpy() for name, values in network.state_dict().items()}


def main() -> None:
    examples = list(map(example_of, lines()))
    uses = Counter(token for example in examples for token in example.tokens)
    vocabulary = [UNKNOWN, *sorted(word for word, count in uses.items() if count >= LEAST_USES and word != UNKNOWN)]
    with ProcessPoolExecutor() as pool:
        members = list(pool.map(learn, range(MEMBERS), repeat(examples), repeat(vocabulary)))
    arrays: dict[str, Any] = {}
    for name in members[0]:
        values = np.stack([member[name] for member in members])
        scale = np.abs(values).max(axis=-1, keepdims=True) / 127  # a byte for each weight
        arrays |= {name: np.round(values / scale).astype(np.int8), f"{name}.scale": scale}
    np.savez(WEIGHTS, allow_pickle=False, vocabulary=vocabulary, label_names=LABELS, role_names=ROLES, **arrays)
    print(f"{len(examples):,} examples, {len(vocabulary):,} words, {WEIGHTS.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
