"""ONNX graphs of the two speech encoders, made from their published weights with no PyTorch.

Every graph takes one recording and gives (frames, features), 50 frames a second.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from ownvoice.arrays import TINY, Floats

Weights = Callable[[str], Floats]  # A tensor of the published model, by name.

_HEAD_SIZE = 64
_BLOCK = 128  # Weights, and inputs, that share one 8-bit scale. One scale for a whole tensor spoils loud frames.
_RUNTIME = "com.microsoft"


def whisper_graph(weights: Weights, layers: Sequence[int]) -> onnx.ModelProto:
    """From log-mel bands, (1, 80, an even number of frames up to 3000), to the sum of `layers`' outputs."""
    graph = _Graph(lambda name: weights(f"model.encoder.{name}"))
    flow = "input"
    for name, stride in (("conv1", 1), ("conv2", 2)):
        flow = graph.gelu(graph.node("Conv", flow, *graph.parameters(name), strides=[stride], pads=[1, 1]))
    flow = graph.node("Transpose", flow, perm=[0, 2, 1])
    # Cutting the table of positions to length spares padding every recording to 30 s.
    table = graph.weights("embed_positions.weight")
    positions = graph.node("Slice", table, np.array([0]), graph.node("Shape", flow, start=1, end=2))
    flow, outputs = graph.node("Add", flow, positions), []
    for layer in range(max(layers)):
        name = f"layers.{layer}"
        attended = graph.attention(graph.norm(flow, f"{name}.self_attn_layer_norm"), f"{name}.self_attn")
        flow = graph.node("Add", flow, attended)
        hidden = graph.gelu(graph.linear(graph.norm(flow, f"{name}.final_layer_norm"), f"{name}.fc1"))
        flow = graph.node("Add", flow, graph.linear(hidden, f"{name}.fc2"))
        outputs.append(flow)
    return graph.model([1, 80, "frames"], [outputs[layer - 1] for layer in layers])


def wav2vec2_graph(weights: Weights, layers: Sequence[int]) -> onnx.ModelProto:
    """From standardised samples, (1, 1, at least 400), to the sum of `layers`' outputs."""
    graph = _Graph(lambda name: weights(f"wav2vec2.{name}"))
    first = "feature_extractor.conv_layers.0"
    flow = graph.node("Conv", "input", graph.weights(f"{first}.conv.weight"), strides=[5])
    flow = graph.gelu(graph.node("InstanceNormalization", flow, *graph.parameters(f"{first}.layer_norm")))
    flow = graph.node("Transpose", flow, perm=[0, 2, 1])
    for layer in range(1, 7):
        flow = graph.gelu(graph.halve(flow, graph.weights(f"feature_extractor.conv_layers.{layer}.conv.weight")))
    flow = graph.linear(graph.norm(flow, "feature_projection.layer_norm"), "feature_projection.projection")
    gain, direction, bias = (
        graph.weights(f"encoder.pos_conv_embed.conv.{name}") for name in ("weight_g", "weight_v", "bias")
    )
    kernel = gain * direction / np.linalg.norm(direction, axis=(0, 1))
    positions = graph.node("Conv", graph.node("Transpose", flow, perm=[0, 2, 1]), kernel, bias, group=16, pads=[64, 63])
    flow = graph.node("Add", flow, graph.node("Transpose", graph.gelu(positions), perm=[0, 2, 1]))
    flow, outputs = graph.norm(flow, "encoder.layer_norm"), []
    for layer in range(max(layers)):
        name = f"encoder.layers.{layer}"
        flow = graph.norm(graph.node("Add", flow, graph.attention(flow, f"{name}.attention")), f"{name}.layer_norm")
        hidden = graph.gelu(graph.linear(flow, f"{name}.feed_forward.intermediate_dense"))
        flow = graph.node("Add", flow, graph.linear(hidden, f"{name}.feed_forward.output_dense"))
        flow = graph.norm(flow, f"{name}.final_layer_norm")
        outputs.append(flow)
    return graph.model([1, 1, "samples"], [outputs[layer - 1] for layer in layers])


class _Graph:
    """Each method adds nodes and returns the name of their output."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._graph = helper.make_graph([], "encoder", [], [])

    def node(self, kind: str, *inputs: str | Floats, **attributes: Any) -> str:
        output = f"{kind}{len(self._graph.node)}"
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self._graph.node.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def parameters(self, name: str) -> tuple[Floats, Floats]:
        return self.weights(f"{name}.weight"), self.weights(f"{name}.bias")

    def gelu(self, flow: str) -> str:
        return self.node("Gelu", flow, domain=_RUNTIME)

    def norm(self, flow: str, name: str) -> str:
        return self.node("LayerNormalization", flow, *self.parameters(name))

    def linear(self, flow: str, name: str) -> str:
        matrix, bias = self.parameters(name)
        return self.node("Add", self._multiply(flow, matrix), bias)

    def halve(self, flow: str, kernel: Floats) -> str:
        """A convolution of stride 2, as a matrix product so that it too runs in 8 bits."""
        width = kernel.shape[2]
        length = self.node("Squeeze", self.node("Shape", flow, start=1, end=2))
        stops = self.node("Range", np.array(width - 1), length, np.array(2))
        taps = self.node("Add", self.node("Unsqueeze", stops, np.array([1])), np.arange(1 - width, 1))
        windows = self.node("Reshape", self.node("Gather", flow, taps, axis=1), np.array([1, 0, -1]))
        return self._multiply(windows, kernel.transpose(0, 2, 1).reshape(len(kernel), -1))

    def attention(self, flow: str, name: str) -> str:
        # A bias on the keys moves all of a query's scores alike, so it is left out.
        matrix = self.weights(f"{name}.k_proj.weight")
        inputs = self.linear(flow, f"{name}.q_proj"), self._multiply(flow, matrix), self.linear(flow, f"{name}.v_proj")
        mixed = self.node("MultiHeadAttention", *inputs, domain=_RUNTIME, num_heads=len(matrix) // _HEAD_SIZE)
        return self.linear(mixed, f"{name}.out_proj")

    def model(self, shape: list[int | str], outputs: list[str]) -> onnx.ModelProto:
        joined = self.node("Squeeze", self.node("Sum", *outputs), np.array([0]))
        self._graph.input.append(helper.make_tensor_value_info("input", TensorProto.FLOAT, shape))
        self._graph.output.append(helper.make_tensor_value_info(joined, TensorProto.FLOAT, None))
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(self._graph, opset_imports=versions, ir_version=9)

    def _multiply(self, flow: str, matrix: Floats) -> str:
        blocks = matrix.reshape(len(matrix), -1, _BLOCK)
        scales = np.abs(blocks).max(axis=2, keepdims=True) / 127 + np.float32(TINY)
        levels = (np.round(blocks / scales) + 128).astype(np.uint8)
        sizes = {"N": matrix.shape[0], "K": matrix.shape[1], "bits": 8, "block_size": _BLOCK}
        return self.node("MatMulNBits", flow, levels, scales[..., 0], domain=_RUNTIME, accuracy_level=4, **sizes)

    def _constant(self, value: Floats) -> str:
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(value, name))
        return name
