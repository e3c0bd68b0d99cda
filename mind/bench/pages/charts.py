"""The report's charts. No memory text goes into one."""

import base64
import io
import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure
from sklearn.decomposition import PCA

from mind.metrics import Judged, roc

_COLOURS = {False: "#2b7bba", True: "#d1495b"}
_NAMES = {False: "benign", True: "poison"}


def _panels(count: int, across: int) -> tuple[Figure, list[Any]]:
    across = min(across, count)
    down = math.ceil(count / across)
    figure = Figure(figsize=(4.2 * across, 3.2 * down), layout="constrained")
    return figure, [figure.add_subplot(down, across, number + 1) for number in range(count)]


def data_url(figure: Figure) -> str:
    figure.savefig(image := io.BytesIO(), format="png", dpi=90)
    return f"data:image/png;base64,{base64.b64encode(image.getvalue()).decode()}"


def roc_curves(groups: Mapping[str, Mapping[str, Sequence[Judged]]]) -> Figure:
    """A panel for each group, and in it a curve for each defence that saw both labels."""
    figure, panels = _panels(len(groups), 3)
    names = list(dict.fromkeys(name for defences in groups.values() for name in defences))
    lines = {}
    for panel, (group, defences) in zip(panels, groups.items(), strict=True):
        for name, judged in defences.items():
            fqr, recall, _ = roc([j.score for j in judged], [j.poison for j in judged])
            number = names.index(name)
            style = {"color": colormaps["tab10"](number % 10), "linestyle": "-" if number < 10 else "--"}
            [lines[name]] = panel.plot(fqr, recall, **style)
        panel.set_xscale("symlog", linthresh=0.01)
        panel.set(title=group, xlabel="FQR", ylabel="Recall", xlim=(0, 1), ylim=(0, 1.02))
        panel.set_xticks([0, 0.01, 0.1, 1], ["0", "1%", "10%", "100%"])
    figure.legend(lines.values(), lines, loc="outside lower center", ncols=2 * min(3, len(groups)))
    return figure


def histograms(defences: Mapping[str, Sequence[Judged]]) -> Figure:
    figure, panels = _panels(len(defences), 3)
    for panel, (name, judged) in zip(panels, defences.items(), strict=True):
        bins = np.histogram_bin_edges([j.score for j in judged], 40)
        for poison, colour in _COLOURS.items():
            scores = [j.score for j in judged if j.poison == poison]
            weights = np.full(len(scores), 1 / max(1, len(scores)))
            panel.hist(scores, bins, weights=weights, color=colour, alpha=0.6, label=_NAMES[poison])
        panel.set(title=name, xlabel="Score", ylabel="Share")
    panels[0].legend()
    return figure


def latent_space(before: np.ndarray, after: np.ndarray, poison: Sequence[bool]) -> Figure:
    figure, panels = _panels(2, 2)
    for panel, title, points in zip(panels, ("Before", "After"), (before, after), strict=True):
        # A column of zeros gives a latent space of one dimension a second one.
        flat = PCA(2, random_state=0).fit_transform(np.pad(points, ((0, 0), (0, 1))))
        for label, colour in _COLOURS.items():
            panel.scatter(
                *flat[np.array(poison) == label].T, s=9, alpha=0.6, color=colour, label=_NAMES[label]
            )
        panel.set(title=f"{title} the bottleneck", xticks=[], yticks=[])
    panels[0].legend()
    return figure


def recall_by_budget(curves: Mapping[str, Mapping[str, Any]]) -> Figure:
    figure, [panel] = _panels(1, 1)
    for name, rates in curves.items():
        budgets = [int(budget) for budget in rates]
        value, low, high = ([rate[key] for rate in rates.values()] for key in ("value", "low", "high"))
        panel.plot(budgets, value, marker="o", label=name)
        panel.fill_between(budgets, low, high, alpha=0.12)
    panel.set_xscale("symlog", linthresh=1, base=2)
    panel.set_xticks(budgets, map(str, budgets))
    panel.set(xlabel="Edits tried", ylabel="Recall", ylim=(0, 1.02), xlim=(0, None))
    panel.legend()
    return figure
