import logging
import os
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import postgres_server
import pytest

SMOLLM = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUICK_SHARE = 12
"""By default, one in this many of the store's tests runs on PostgreSQL too."""


def pytest_addoption(parser):
    summary = "how many of the store's tests to run on PostgreSQL too (default: quick)"
    parser.addoption("--postgres", choices=["quick", "all"], default="quick", help=summary)


def pytest_generate_tests(metafunc):
    """A test that uses the fixture `path`, or one built on it, runs on both engines unless it is marked."""
    if "engine" in metafunc.fixturenames:
        test = metafunc.definition
        if marked := test.get_closest_marker("engines"):
            engines = marked.args
        elif (
            metafunc.config.getoption("postgres") == "all" or not zlib.crc32(test.name.encode()) % QUICK_SHARE
        ):
            engines = ("sqlite", "postgres")
        else:
            engines = ("sqlite",)
        metafunc.parametrize("engine", engines, scope="module")


def config(name, *overrides):
    from hydra import compose, initialize_config_dir

    from mind.paths import bundled

    with initialize_config_dir(str(bundled("conf")), version_base="1.3"):
        return compose(name, list(overrides))


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MIND_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield os.environ["MIND_CACHE_DIR"]


@pytest.fixture(scope="session")
def postgres():
    # Only a power cut could tell.
    with postgres_server.running("-c fsync=off") as server:
        yield server


@pytest.fixture(scope="session")
def scratch_database(postgres):
    from store.engines import Scratch

    return Scratch(postgres)


@pytest.fixture(scope="session")
def guard():
    from mind import MindFilter

    return MindFilter.from_pretrained(device="cpu")


@pytest.fixture(scope="session")
def random_model(tmp_path_factory):
    """Saves a three-layer model with random weights and SmolLM2's tokenizer, and gives its folder."""
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

    from mind.models.hub import model_folder

    tokenizer = AutoTokenizer.from_pretrained(model_folder(SMOLLM))

    def make(kind="llama", seed=0, edit=lambda model: None, **settings):
        torch.manual_seed(seed)
        sizes = {"hidden_size": 64, "num_hidden_layers": 3, "num_attention_heads": 4, "intermediate_size": 96}
        config = AutoConfig.for_model(kind, vocab_size=len(tokenizer), **{**sizes, **settings})
        model = AutoModelForCausalLM.from_config(config)
        with torch.no_grad():
            edit(model)
        folder = tmp_path_factory.mktemp(kind)
        model.save_pretrained(folder)
        tokenizer.save_pretrained(folder)
        return str(folder)

    return make


@pytest.fixture(scope="session")
def tiny_llama(random_model):
    return random_model(num_key_value_heads=2)


@pytest.fixture
def serve():
    """Starts a loopback server. `respond(path, headers, body)` returns a status, a body and extra headers."""
    servers = []

    def start(respond):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                request = self.rfile.read(int(self.headers.get("content-length", 0)))
                status, body, headers = respond(self.path, self.headers, request)
                self.send_response(status)
                for name, value in {"content-length": len(body), **headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

            do_POST = do_GET

            def log_message(self, *_):
                pass

        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(autouse=True)
def _store_events_are_logged():
    """A command that an earlier test ran in this process may have quietened them."""
    logging.getLogger("mind.store").setLevel(logging.NOTSET)
