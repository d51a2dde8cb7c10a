"""Writing an ONNX graph from published weights, with its matrices in 8 bits, and reading the weights back."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from ownvoice.arrays import TINY, Floats

Weights = Callable[[str], Floats]  # A tensor of the published model, by name.

HEAD_SIZE = 64
RUNTIME = "com.microsoft"
_BLOCK = 128  # Weights, and inputs, that share one 8-bit scale. One scale for a whole tensor spoils loud frames.
_ZERO = 128  # The 8-bit level that stands for 0.


class Graph:
    """Each method adds nodes and returns the name of their output.

    Layers whose names end in one of `adapted` get a low-rank update (LoRA), from the inputs NAME.down and NAME.up.
    """

    def __init__(self, weights: Weights, adapted: Collection[str] = ()) -> None:
        self.weights, self._adapted = weights, tuple(adapted)
        self._graph = helper.make_graph([], "model", [], [])
        self._constants: set[str] = set()

    def input(self, name: str, *shape: int | str, whole: bool = False) -> str:
        kind = TensorProto.INT64 if whole else TensorProto.FLOAT
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def node(self, kind: str, *inputs: str | Floats, **attributes: Any) -> str:
        output = f"{kind}{len(self._graph.node)}"
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self._graph.node.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def weight(self, name: str) -> str:
        return self._constant(self.weights(name), name)

    def parameters(self, name: str) -> tuple[str, str]:
        return self.weight(f"{name}.weight"), self.weight(f"{name}.bias")

    def gelu(self, flow: str) -> str:
        return self.node("Gelu", flow, domain=RUNTIME)

    def norm(self, flow: str, name: str) -> str:
        return self.node("LayerNormalization", flow, *self.parameters(name))

    def linear(self, flow: str, name: str, *, bias: bool = True) -> str:
        matrix = self.weights(f"{name}.weight")
        output = self.multiply(flow, matrix, f"{name}.weight")
        if name.endswith(self._adapted):
            low = self.node("MatMul", flow, self.input(f"{name}.down", matrix.shape[1], "rank"))
            output = self.node("Add", output, self.node("MatMul", low, self.input(f"{name}.up", "rank", len(matrix))))
        return self.node("Add", output, self.weight(f"{name}.bias")) if bias else output

    def multiply(self, flow: str, matrix: Floats, name: str = "") -> str:
        sizes = {"N": matrix.shape[0], "K": matrix.shape[1], "bits": 8, "block_size": _BLOCK}
        return self.node("MatMulNBits", flow, *self._quantised(matrix, name), domain=RUNTIME, accuracy_level=4, **sizes)

    def look_up(self, rows: str, name: str) -> str:
        """Rows of a matrix, from the same 8-bit copy that `linear` uses."""
        levels, scales = (self.node("Gather", part, rows) for part in self._quantised(self.weights(name), name))
        centred = self.node("Sub", self.node("Cast", levels, to=TensorProto.FLOAT), np.array(_ZERO, np.float32))
        return self.node("Flatten", self.node("Mul", centred, self.node("Unsqueeze", scales, np.array([2]))))

    def model(self, **outputs: str) -> onnx.ModelProto:
        for name, flow in outputs.items():
            self._graph.node.append(helper.make_node("Identity", [flow], [name]))
            self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)]
        return helper.make_model(self._graph, opset_imports=versions, ir_version=9)

    def _quantised(self, matrix: Floats, name: str) -> tuple[str, str]:
        blocks = matrix.reshape(len(matrix), -1, _BLOCK)
        scales = np.abs(blocks).max(axis=2, keepdims=True) / 127 + np.float32(TINY)
        levels = self._constant((np.round(blocks / scales) + _ZERO).astype(np.uint8), name)
        return levels, self._constant(scales[..., 0], f"{levels}.scales")

    def _constant(self, value: Floats, name: str = "") -> str:
        name = name or f"constant{len(self._constants)}"
        if name not in self._constants:
            self._constants.add(name)
            self._graph.initializer.append(numpy_helper.from_array(value, name))
        return name


def read_weights(path: Path) -> Weights:
    """The named weights of a graph as it runs them, so that training needs no second copy on disk."""
    stored = {tensor.name: tensor for tensor in onnx.load(path).graph.initializer}

    def weights(name: str) -> Floats:
        value = numpy_helper.to_array(stored[name])
        if value.dtype != np.uint8:
            return value
        return np.reshape((value - np.float32(_ZERO)) * weights(f"{name}.scales")[..., None], (len(value), -1))

    return weights
