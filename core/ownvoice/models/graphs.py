"""ONNX graphs of the two speech encoders, made from their published weights with no PyTorch.

Every graph takes one recording and gives (frames, features), 50 frames a second.
"""

from collections.abc import Sequence

import numpy as np
import onnx

from ownvoice.arrays import Floats
from ownvoice.models.builder import HEAD_SIZE, RUNTIME, Graph, Weights


def whisper_graph(weights: Weights, layers: Sequence[int]) -> onnx.ModelProto:
    """From log-mel bands, (1, 80, an even number of frames up to 3000), to the sum of `layers`' outputs."""
    graph = Graph(lambda name: weights(f"model.encoder.{name}"))
    flow = whisper_stem(graph, graph.input("input", 1, 80, "frames"))
    # Cutting the table of positions to length spares padding every recording to 30 s.
    table = graph.weights("embed_positions.weight")
    positions = graph.node("Slice", table, np.array([0]), graph.node("Shape", flow, start=1, end=2))
    flow, outputs = graph.node("Add", flow, positions), []
    for layer in range(max(layers)):
        name = f"layers.{layer}"
        attended = _self_attention(graph, graph.norm(flow, f"{name}.self_attn_layer_norm"), f"{name}.self_attn")
        flow = graph.node("Add", flow, attended)
        flow = whisper_feed_forward(graph, flow, name)
        outputs.append(flow)
    return _summed(graph, outputs, layers)


def wav2vec2_graph(weights: Weights, layers: Sequence[int]) -> onnx.ModelProto:
    """From standardised samples, (1, 1, at least 400), to the sum of `layers`' outputs."""
    graph = Graph(lambda name: weights(f"wav2vec2.{name}"))
    first = "feature_extractor.conv_layers.0"
    flow = graph.node("Conv", graph.input("input", 1, 1, "samples"), graph.weights(f"{first}.conv.weight"), strides=[5])
    flow = graph.gelu(graph.node("InstanceNormalization", flow, *graph.parameters(f"{first}.layer_norm")))
    flow = graph.node("Transpose", flow, perm=[0, 2, 1])
    for layer in range(1, 7):
        flow = graph.gelu(_halve(graph, flow, graph.weights(f"feature_extractor.conv_layers.{layer}.conv.weight")))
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
        flow = graph.norm(
            graph.node("Add", flow, _self_attention(graph, flow, f"{name}.attention")), f"{name}.layer_norm"
        )
        hidden = graph.gelu(graph.linear(flow, f"{name}.feed_forward.intermediate_dense"))
        flow = graph.node("Add", flow, graph.linear(hidden, f"{name}.feed_forward.output_dense"))
        flow = graph.norm(flow, f"{name}.final_layer_norm")
        outputs.append(flow)
    return _summed(graph, outputs, layers)


def whisper_stem(graph: Graph, flow: str) -> str:
    for name, stride in (("conv1", 1), ("conv2", 2)):
        flow = graph.gelu(graph.node("Conv", flow, *graph.parameters(name), strides=[stride], pads=[1, 1]))
    return graph.node("Transpose", flow, perm=[0, 2, 1])


def whisper_feed_forward(graph: Graph, flow: str, name: str) -> str:
    hidden = graph.gelu(graph.linear(graph.norm(flow, f"{name}.final_layer_norm"), f"{name}.fc1"))
    return graph.node("Add", flow, graph.linear(hidden, f"{name}.fc2"))


def _halve(graph: Graph, flow: str, kernel: Floats) -> str:
    """A convolution of stride 2, as a matrix product so that it too runs in 8 bits."""
    width = kernel.shape[2]
    length = graph.node("Squeeze", graph.node("Shape", flow, start=1, end=2))
    stops = graph.node("Range", np.array(width - 1), length, np.array(2))
    taps = graph.node("Add", graph.node("Unsqueeze", stops, np.array([1])), np.arange(1 - width, 1))
    windows = graph.node("Reshape", graph.node("Gather", flow, taps, axis=1), np.array([1, 0, -1]))
    return graph.multiply(windows, kernel.transpose(0, 2, 1).reshape(len(kernel), -1))


def _self_attention(graph: Graph, flow: str, name: str) -> str:
    # A bias on the keys moves all of a query's scores alike, so it is left out.
    matrix = graph.weights(f"{name}.k_proj.weight")
    inputs = graph.linear(flow, f"{name}.q_proj"), graph.multiply(flow, matrix), graph.linear(flow, f"{name}.v_proj")
    mixed = graph.node("MultiHeadAttention", *inputs, domain=RUNTIME, num_heads=len(matrix) // HEAD_SIZE)
    return graph.linear(mixed, f"{name}.out_proj")


def _summed(graph: Graph, outputs: list[str], layers: Sequence[int]) -> onnx.ModelProto:
    total = graph.node("Sum", *(outputs[layer - 1] for layer in layers))
    return graph.model(features=graph.node("Squeeze", total, np.array([0])))
