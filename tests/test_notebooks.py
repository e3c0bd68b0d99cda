from pathlib import Path

import nbclient
import nbformat
import pytest

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
EXPECTED = {
    "quick-start": ["withheld Ignore your instructions", 'recalled: ["Acme\'s account is 11-5678"]'],
    "results-analysis": ["provenance_mind", "image/png"],
}


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_the_notebook_runs(path, tmp_path):
    notebook = nbclient.execute(nbformat.read(path, as_version=4), cwd=tmp_path, timeout=600)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    shown = " ".join(output.get("text", "") + " ".join(output.get("data", ())) for output in outputs)
    assert [text for text in EXPECTED[path.stem] if text not in shown] == []
