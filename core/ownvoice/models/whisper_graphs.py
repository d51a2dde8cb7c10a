"""ONNX graphs of Whisper as a recogniser: an encoder that takes an adapter, and a decoder of trees of tokens."""

import numpy as np
import onnx

from ownvoice.models.builder import HEAD_SIZE, Graph, Weights
from ownvoice.models.graphs import whisper_feed_forward, whisper_stem
from ownvoice.models.whisper import ADAPTED, Size


def encoder_graph(weights: Weights, size: Size) -> onnx.ModelProto:
    """From the fields of a `Window` to the keys and values that each layer of the decoder attends to."""
    graph = Graph(lambda name: weights(f"model.{name}" if "decoder" in name else f"model.encoder.{name}"), ADAPTED)
    flow = graph.node("Squeeze", whisper_stem(graph, graph.input("bands", 1, 80, "twice")), np.array([0]))
    positions, bias = graph.input("positions", "frames", whole=True), graph.input("bias", "frames")
    flow = graph.node("Add", flow, graph.node("Gather", graph.weight("embed_positions.weight"), positions))
    for layer in range(size.layers):
        name = f"layers.{layer}"
        normed = graph.norm(flow, f"{name}.self_attn_layer_norm")
        keys, values = _by_head(graph, *_keys_and_values(graph, normed, f"{name}.self_attn"))
        mixed, _ = _attend(graph, normed, keys, values, bias, f"{name}.self_attn")
        flow = whisper_feed_forward(graph, graph.node("Add", flow, mixed), name)
    flow, outputs = graph.norm(flow, "layer_norm"), {}
    for layer in range(size.layers):
        memory = _by_head(graph, *_keys_and_values(graph, flow, f"decoder.layers.{layer}.encoder_attn"))
        outputs[f"keys{layer}"], outputs[f"values{layer}"] = memory
    return graph.model(**outputs)


def decoder_graph(weights: Weights, size: Size) -> onnx.ModelProto:
    """New tokens, each of which attends to the `past` and new ones that its row of `mask` allows.

    It gives their logits, their own keys and values, and where in the window the alignment heads look.
    """
    graph, heads = Graph(lambda name: weights(f"model.decoder.{name}")), size.width // HEAD_SIZE
    tokens, positions = (graph.input(name, "new", whole=True) for name in ("tokens", "positions"))
    past = graph.input("past", "old", 2 * size.layers, size.width)
    mask, bias = graph.input("mask", "new", "all"), graph.input("bias", "frames")
    placed = graph.node("Gather", graph.weight("embed_positions.weight"), positions)
    flow = graph.node("Add", graph.look_up(tokens, "embed_tokens.weight"), placed)
    present: list[str] = []
    looks = []
    for layer in range(size.layers):
        name = f"layers.{layer}"
        normed, both = graph.norm(flow, f"{name}.self_attn_layer_norm"), []
        for new in _keys_and_values(graph, normed, f"{name}.self_attn"):
            both.append(graph.node("Concat", graph.node("Gather", past, np.array(len(present)), axis=1), new, axis=0))
            present.append(graph.node("Unsqueeze", new, np.array([1])))
        flow = graph.node("Add", flow, _attend(graph, normed, *_by_head(graph, *both), mask, f"{name}.self_attn")[0])
        keys = graph.input(f"keys{layer}", heads, HEAD_SIZE, "frames")
        values = graph.input(f"values{layer}", heads, "frames", HEAD_SIZE)
        normed = graph.norm(flow, f"{name}.encoder_attn_layer_norm")
        mixed, attention = _attend(graph, normed, keys, values, bias, f"{name}.encoder_attn")
        looks += [graph.node("Gather", attention, np.array(head)) for at, head in size.alignment_heads if at == layer]
        flow = whisper_feed_forward(graph, graph.node("Add", flow, mixed), name)
    return graph.model(
        logits=graph.linear(graph.norm(flow, "layer_norm"), "embed_tokens", bias=False),
        present=graph.node("Concat", *present, axis=1),
        attention=graph.node("Mean", *looks),
    )


def _keys_and_values(graph: Graph, flow: str, name: str) -> tuple[str, str]:
    return graph.linear(flow, f"{name}.k_proj", bias=False), graph.linear(flow, f"{name}.v_proj")


def _by_head(graph: Graph, keys: str, values: str) -> tuple[str, str]:
    return _split(graph, keys, [1, 2, 0]), _split(graph, values, [1, 0, 2])


def _split(graph: Graph, flow: str, order: list[int]) -> str:
    return graph.node("Transpose", graph.node("Reshape", flow, np.array([0, -1, HEAD_SIZE])), perm=order)


def _attend(graph: Graph, flow: str, keys: str, values: str, bias: str, name: str) -> tuple[str, str]:
    queries = graph.node("Mul", graph.linear(flow, f"{name}.q_proj"), np.array(HEAD_SIZE**-0.5, np.float32))
    scores = graph.node("MatMul", _split(graph, queries, [1, 0, 2]), keys)
    attention = graph.node("Softmax", graph.node("Add", scores, bias))
    mixed = graph.node("Transpose", graph.node("MatMul", attention, values), perm=[1, 0, 2])
    return graph.linear(graph.node("Flatten", mixed), f"{name}.out_proj"), attention
