"""A BERT encoder built from its publisher's own weights, so that no PyTorch is needed."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors import safe_open

from disambig.features.onnx_sessions import open_session

Floats = NDArray[np.float32]

_HEADS = 12
_EPSILON = 1e-12
_LARGEST_STEP = 63  # Eight-bit weights beyond this overflow on processors without VNNI.
_RUNTIME_OPERATORS = "com.microsoft"


class Bert:
    """The encoder of Devlin et al. (2019), with eight-bit weights, for one text at a time."""

    def __init__(self, file: Path, prefix: str = "") -> None:
        self._file = safe_open(file, "numpy")
        # The word table is four fifths of the file and a text needs few rows, so it stays there.
        self._words = self._file.get_slice(f"{prefix}embeddings.word_embeddings.weight")
        self._positions = self._file.get_tensor(f"{prefix}embeddings.position_embeddings.weight")
        self._segment = self._file.get_tensor(f"{prefix}embeddings.token_type_embeddings.weight")[0]
        self._session = open_session(_Graph(self._file, prefix).serialised())

    def __call__(self, ids: NDArray[np.int64]) -> Floats:
        """(pieces, dimensions) from (pieces,)."""
        words = np.concatenate([self._words[i : i + 1] for i in ids.tolist()])
        embedded = words + self._positions[: len(ids)] + self._segment
        states: Floats = self._session.run(None, {"embedded": embedded[None]})[0][0]
        return states


class _Graph:
    """The encoder's layers as ONNX operators. A method returns the name of its output."""

    def __init__(self, file: safe_open, prefix: str) -> None:
        self._file, self._prefix = file, prefix
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def serialised(self) -> bytes:
        stored = self._file.keys()
        states = self._normalised("embeddings", "embedded")
        for number in range(sum(name.endswith("query.weight") for name in stored)):
            states = self._layer(f"encoder.layer.{number}", states)
        given, result = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None)]
            for name in ("embedded", states)
        )
        graph = helper.make_graph(self._nodes, "bert", given, result, self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME_OPERATORS, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString()

    def _layer(self, layer: str, states: str) -> str:
        roles = [
            self._dense(f"{layer}.attention.self.{r}", states) for r in ("query", "key", "value")
        ]
        attended = self._node(
            "MultiHeadAttention", roles, domain=_RUNTIME_OPERATORS, num_heads=_HEADS
        )
        states = self._added(f"{layer}.attention.output", attended, states)
        widened = self._node("Gelu", [self._dense(f"{layer}.intermediate.dense", states)])
        return self._added(f"{layer}.output", widened, states)

    def _added(self, part: str, update: str, states: str) -> str:
        total = self._node("Add", [self._dense(f"{part}.dense", update), states])
        return self._normalised(part, total)

    def _normalised(self, part: str, states: str) -> str:
        scale, shift = (self._stored(f"{part}.LayerNorm.{kind}") for kind in ("weight", "bias"))
        inputs = [states, self._constant(scale), self._constant(shift)]
        return self._node("LayerNormalization", inputs, epsilon=_EPSILON)

    def _dense(self, part: str, states: str) -> str:
        weight, bias = self._stored(f"{part}.weight"), self._stored(f"{part}.bias")
        step = np.abs(weight).max(axis=1) / _LARGEST_STEP
        steps = np.rint(weight / step[:, None]).astype(np.int8).T
        inputs = [states, self._constant(steps), self._constant(step), "", self._constant(bias)]
        return self._node("DynamicQuantizeMatMul", inputs, domain=_RUNTIME_OPERATORS)

    def _stored(self, name: str) -> Floats:
        tensor: Floats = self._file.get_tensor(self._prefix + name)
        return tensor

    def _constant(self, values: NDArray[np.generic]) -> str:
        name = f"constant {len(self._constants)}"
        self._constants.append(numpy_helper.from_array(values, name))
        return name

    def _node(self, operator: str, inputs: list[str], domain: str = "", **options: Any) -> str:
        name = f"output {len(self._nodes)}"
        self._nodes.append(
            helper.make_node(operator, inputs, [name], None, None, domain, **options)
        )
        return name
