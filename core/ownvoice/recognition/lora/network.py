"""Whisper in JAX, frozen but for the adapter: the same network as the ONNX graphs, from the same weights."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array

from ownvoice.arrays import Floats, Ints
from ownvoice.models.builder import HEAD_SIZE, Weights, read_weights
from ownvoice.models.whisper import Size
from ownvoice.recognition.lora.batches import Batch

Tree = dict[str, Any]  # Arrays by name. Those of the layers are stacked, so that one layer is compiled for all.

_NEVER = -1e9
_ATTENTION = ("q_proj", "k_proj", "v_proj", "out_proj")
_LAYER = (*(f"self_attn.{part}" for part in _ATTENTION), "self_attn_layer_norm", "final_layer_norm", "fc1", "fc2")
_MEMORY = ("encoder_attn.k_proj", "encoder_attn.v_proj")  # The encoder's graph holds these.
_CROSS = ("encoder_attn.q_proj", "encoder_attn.out_proj", "encoder_attn_layer_norm")


def load_network(size: Size, classes: Ints) -> Tree:
    def stacked(weights: Weights, names: tuple[str, ...], prefix: str = "") -> Tree:
        parts = [f"{name}.{kind}" for name in names for kind in ("weight", "bias")]
        tree = {}
        for part in (part for part in parts if not part.endswith("k_proj.bias")):
            stack = np.stack([weights(f"{prefix}layers.{layer}.{part}") for layer in range(size.layers)])
            tree[part] = _packed(stack) if stack.ndim == 3 else jnp.asarray(stack)
        return tree

    def ends(weights: Weights, *names: str) -> Tree:
        names = (*names, "embed_positions.weight", "layer_norm.weight", "layer_norm.bias")
        return {name: jnp.asarray(weights(name)) for name in names}

    weights = read_weights(size.path("encoder.onnx"))
    encoder = ends(weights, "conv1.weight", "conv1.bias", "conv2.weight", "conv2.bias")
    encoder["layers"], memory = stacked(weights, _LAYER), stacked(weights, _MEMORY, "decoder.")
    weights = read_weights(size.path("decoder.onnx"))
    decoder = ends(weights) | {"layers": stacked(weights, _LAYER + _CROSS) | memory}
    decoder["embed_tokens"] = _packed(weights("embed_tokens.weight"))
    classes = np.pad(classes, (0, len(decoder["embed_tokens"]) - len(classes)), constant_values=-1)
    return {"encoder": encoder, "decoder": decoder, "classes": jnp.asarray(classes)}


def token_losses(adapter: Tree, network: Tree, batch: Batch) -> Array:
    """Minus the log probability of each target's class, and 0 where there is none."""
    logits = _decode(network["decoder"], _encode(network["encoder"], adapter, batch), batch)
    classes = network["classes"]
    wanted = jnp.where(batch.targets >= 0, classes[batch.targets], -1)[:, None]
    allowed, right = (
        jax.nn.logsumexp(jnp.where(mask, logits, _NEVER), 1) for mask in (classes >= 0, classes == wanted)
    )
    return jnp.where(wanted[:, 0] >= 0, allowed - right, 0)


def _encode(encoder: Tree, adapter: Tree, batch: Batch) -> Array:
    flow = jnp.asarray(batch.bands)
    for name, stride in (("conv1", 1), ("conv2", 2)):
        padded, kernel = jnp.pad(flow, ((1, 1), (0, 0))), encoder[f"{name}.weight"]
        taps = jnp.stack([padded[tap : tap + len(flow) : stride] for tap in range(3)], axis=2)
        flow = _gelu(taps.reshape(len(taps), -1) @ kernel.reshape(len(kernel), -1).T + encoder[f"{name}.bias"])
    bias = jnp.where(batch.frame_owners[:, None] == batch.frame_owners, batch.bias, _NEVER)

    def layer(flow: Array, weights: Tree) -> tuple[Array, None]:
        return _feed_forward(_attend(flow, None, bias, weights, "self_attn"), weights), None

    flow += encoder["embed_positions.weight"][batch.frame_positions]
    return _norm(jax.lax.scan(layer, flow, encoder["layers"] | adapter)[0], encoder, "layer_norm")


def _decode(decoder: Tree, memory: Array, batch: Batch) -> Array:
    owners, positions = batch.token_owners, batch.token_positions
    causal = jnp.where((owners[:, None] == owners) & (positions[:, None] >= positions), 0, _NEVER)
    bias = jnp.where(owners[:, None] == batch.frame_owners, batch.bias, _NEVER)

    def layer(flow: Array, weights: Tree) -> tuple[Array, None]:
        flow = _attend(flow, None, causal, weights, "self_attn")
        return _feed_forward(_attend(flow, memory, bias, weights, "encoder_attn"), weights), None

    flow = decoder["embed_tokens"][batch.tokens].view(jnp.bfloat16) + decoder["embed_positions.weight"][positions]
    flow = _norm(jax.lax.scan(layer, flow, decoder["layers"])[0], decoder, "layer_norm")
    return _multiply(flow, decoder["embed_tokens"])


def _attend(flow: Array, memory: Array | None, bias: Array, weights: Tree, name: str) -> Array:
    normed = _norm(flow, weights, f"{name}_layer_norm")
    source = normed if memory is None else memory
    queries, keys, values = (
        _linear(rows, weights, f"{name}.{part}").reshape(len(rows), -1, HEAD_SIZE).swapaxes(0, 1)
        for rows, part in zip((normed, source, source), _ATTENTION, strict=False)
    )

    def mix(queries: Array, keys: Array, values: Array) -> Array:
        return jax.nn.softmax(queries * HEAD_SIZE**-0.5 @ keys.swapaxes(1, 2) + bias) @ values

    # Worked out again for the gradient, since keeping it for a long take would need gigabytes.
    mixed = jax.checkpoint(mix)(queries, keys, values)
    return flow + _linear(mixed.swapaxes(0, 1).reshape(flow.shape), weights, f"{name}.out_proj")


def _feed_forward(flow: Array, weights: Tree) -> Array:
    return flow + _linear(_gelu(_linear(_norm(flow, weights, "final_layer_norm"), weights, "fc1")), weights, "fc2")


@jax.checkpoint
def _gelu(flow: Array) -> Array:
    return flow * (1 + jax.lax.erf(flow * 0.5**0.5)) / 2


def _norm(flow: Array, weights: Tree, name: str) -> Array:
    standard = jax.nn.standardize(flow, epsilon=1e-5)
    return jnp.asarray(standard * weights[f"{name}.weight"] + weights[f"{name}.bias"])


def _linear(flow: Array, weights: Tree, name: str) -> Array:
    output = _multiply(flow, weights[f"{name}.weight"]) + weights.get(f"{name}.bias", 0)
    if f"{name}.down" in weights:
        output += flow @ weights[f"{name}.down"] @ weights[f"{name}.up"]
    return jnp.asarray(output)


def _packed(matrices: Floats) -> Array:
    """16-bit floats, held as integers: XLA would widen a whole stack of floats each time it took a layer from it."""
    return jnp.asarray(matrices.astype(jnp.bfloat16).view(np.uint16))


def _product(flow: Array, matrix: Array, axis: int) -> Array:
    matrix = matrix.view(jnp.bfloat16)
    return jnp.tensordot(flow.astype(jnp.bfloat16), matrix, (1, axis), preferred_element_type=jnp.float32)


@jax.custom_vjp
def _multiply(flow: Array, matrix: Array) -> Array:
    """By a frozen matrix, in 16 bits both ways: half the memory, and twice the speed where the processor has them."""
    return _product(flow, matrix, 1)


_multiply.defvjp(
    lambda flow, matrix: (_product(flow, matrix, 1), matrix),
    lambda matrix, gradient: (_product(gradient, matrix, 0), None),
)
