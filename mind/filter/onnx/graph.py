"""Builds ONNX graphs whose matrix products are int8, with one activation scale for each token.

One scale per tensor, the usual dynamic int8, is swamped by outlier tokens and makes a text's states depend
on the rest of its batch. That is why the graphs are built from the published weights, not traced.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from mind.filter.onnx.published import Weights
from mind.types import Floats

CONTRIB = "com.microsoft"
_INT8_MAX = 127


class Quantised(NamedTuple):
    values: str
    scales: str
    damping: Floats | None


class Graph:
    def __init__(self, weights: Weights, unsigned: bool) -> None:
        """`unsigned` weights give the same products at half the speed, and those never saturate."""
        self.weights, self._unsigned = weights, unsigned
        self._inputs: list[Any] = []
        self.carried: dict[str, str] = {}
        """For each input that a later pass takes over from an earlier one, the output that holds it."""
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._one, self._zero_point = self.constant(np.float32(1)), self.constant(np.uint8(128))

    def constant(self, value: Any) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(self._constants)}"))
        return self._constants[-1].name

    def input(self, name: str, *shape: str | int) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, shape))
        return name

    def op(self, kind: str, *inputs: str, carries: Sequence[str] = (), **attributes: Any) -> str:
        """`carries` names the inputs whose next values are the node's further outputs."""
        names = [f"v{len(self._nodes)}_{index}" for index in range(1 + len(carries))]
        self._nodes.append(helper.make_node(kind, inputs, names, **attributes))
        self.carried.update(zip(carries, names[1:], strict=True))
        return names[0]

    def quantise(self, x: str, damping: Floats | None = None) -> Quantised:
        """`damping` shrinks outlier channels before rounding; `linear` makes up for it in the weights."""
        if damping is not None and (damping != 1).any():
            x = self.op("Mul", x, self.constant(damping))
        largest = self.op("ReduceMax", self.op("Abs", x), self.constant([-1]))
        scale = self.op("Mul", largest, self.constant(np.float32(1 / _INT8_MAX)))
        scale = self.op("Max", scale, self.constant(np.float32(1e-20)))
        return Quantised(
            self.op("QuantizeLinear", self.op("Div", x, scale), self._one, self._zero_point), scale, damping
        )

    def linear(self, quantised: Quantised, *names: str) -> str:
        """The named layers side by side."""
        weight = np.concatenate([self.weights[f"{name}.weight"] for name in names])
        if quantised.damping is not None:
            weight /= quantised.damping
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-20) / _INT8_MAX
        rounded = np.round(weight / scale[:, None]).astype(np.int8).T
        # Done here, since ONNX Runtime's own option for this aborts the process in several releases.
        stored = self.constant(rounded.view(np.uint8) ^ 0x80 if self._unsigned else rounded)
        zero_points = (self._zero_point,) * (2 if self._unsigned else 1)
        inputs = (quantised.values, stored, self._one, self.constant(scale), *zero_points)
        product = self.op("Mul", self.op("MatMulIntegerToFloat", *inputs, domain=CONTRIB), quantised.scales)
        if f"{names[0]}.bias" not in self.weights:
            return product
        return self.op(
            "Add", product, self.constant(np.concatenate([self.weights[f"{n}.bias"] for n in names]))
        )

    def serialise(self, states: Sequence[str]) -> bytes:
        """A model that gives these states, stacked as [row, token, layer, width], then what it carries."""
        axis = self.constant([2])
        stacked = self.op("Concat", *(self.op("Unsqueeze", state, axis) for state in states), axis=2)
        return _model(self._nodes, self._inputs, [stacked, *self.carried.values()], self._constants)


def largest_product(size: int) -> bytes:
    """A model that multiplies its input, a square of uint8, by one of the largest int8."""
    weight = numpy_helper.from_array(np.full((size, size), _INT8_MAX, np.int8), "weight")
    inputs = [helper.make_tensor_value_info("x", TensorProto.UINT8, [size, size])]
    return _model([helper.make_node("MatMulInteger", ["x", "weight"], ["y"])], inputs, ["y"], [weight])


def _model(nodes: list[Any], inputs: list[Any], outputs: list[str], constants: list[Any]) -> bytes:
    """Empties `constants` as it goes, so that no weight is held twice."""
    graph = helper.make_graph(
        nodes, "extractor", inputs, list(map(helper.make_empty_tensor_value_info, outputs))
    )
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid(CONTRIB, 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
    while constants:
        model.graph.initializer.append(constants.pop())
    return model.SerializeToString()
