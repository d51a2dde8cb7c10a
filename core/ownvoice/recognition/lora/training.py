"""Gradient descent on an adapter, in a form that can stop after any update and go on from there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import jax
import numpy as np
import optax
from jax import Array

from ownvoice.arrays import Floats, Ints
from ownvoice.models.whisper import Size, adapter_parts
from ownvoice.recognition.lora.batches import Batch
from ownvoice.recognition.lora.network import Tree, load_network, token_losses

_WARM_UP = 0.12  # Of the updates.


@dataclass(frozen=True)
class Checkpoint:
    done: int  # Updates.
    adapter: Floats
    mean: Floats  # Adam's moments.
    variance: Floats

    @classmethod
    def starting(cls, adapter: Floats) -> "Checkpoint":
        return cls(0, adapter, np.zeros_like(adapter), np.zeros_like(adapter))


class Trainer:
    def __init__(self, size: Size, classes: Ints) -> None:
        def loss(parts: Tree, network: Tree, batch: Batch) -> Array:
            return token_losses(parts, network, batch).sum()

        self._size, self._network, self._gradient = size, load_network(size, classes), jax.jit(jax.grad(loss))

    def train(self, start: Checkpoint, batches: Sequence[Batch], rate: float) -> Iterator[Checkpoint]:
        """One update for each batch that `start` has not had, as the learning rate rises to `rate` and falls to 0."""
        adam, adapter = optax.scale_by_adam(b2=0.98), start.adapter
        state = optax.ScaleByAdamState(np.int32(start.done), start.mean, start.variance)
        for done in range(start.done, len(batches)):
            parts = adapter_parts(self._size, adapter)
            gradients = self._gradient(parts, self._network, batches[done])
            gradient = np.concatenate([np.ravel(gradients[name]) for name in parts])
            # A take that says something else than its text has a huge gradient, and must count no more than others.
            direction, state = adam.update(gradient / max(np.linalg.norm(gradient), 1), state)
            share = np.interp((done + 0.5) / len(batches), [0, _WARM_UP, 1], [0, 1, 0])
            adapter = adapter - np.float32(rate * share) * np.asarray(direction)
            yield Checkpoint(done + 1, adapter, np.asarray(state.mu), np.asarray(state.nu))
