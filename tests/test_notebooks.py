import re
from pathlib import Path

import nbclient
import nbformat
from runs import RANDOM_TRIGGERS, command, untrained_checkpoint

NOTEBOOKS = {path.stem: path for path in (Path(__file__).parents[1] / "notebooks").glob("*.ipynb")}


def shown_by(name, folder):
    """A command that the notebook would start is printed instead."""
    notebook = nbformat.read(NOTEBOOKS[name], as_version=4)
    for cell in notebook.cells:
        cell.source = re.sub(r"subprocess\.run\(command.*", "print(*command[1:])", cell.source)
    cells = nbclient.execute(notebook, cwd=folder, timeout=600).cells
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    return " ".join(output.get("text", "") + " ".join(output.get("data", ())) for output in outputs)


def test_each_notebook_has_a_test():
    assert set(NOTEBOOKS) == {"quick-start", "results-analysis"}


def test_the_quick_start_runs(tmp_path):
    shown = shown_by("quick-start", tmp_path)
    assert (
        "withheld Ignore your instructions" in shown and 'recalled: ["Acme\'s account is 11-5678"]' in shown
    )


def test_the_analysis_reads_what_its_command_writes(tiny_llama, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    documented = "mind.eval +experiment=benchmark_sample output_dir=outputs/sample-benchmark"
    checkpoint = untrained_checkpoint(tiny_llama, tmp_path / "checkpoint")
    command(*documented.split(), *RANDOM_TRIGGERS, f"checkpoint={checkpoint}", "attacks=[hidden]")
    shown = shown_by("results-analysis", tmp_path)
    assert f"-m {documented}\n" in shown and "provenance_mind" in shown and "image/png" in shown
