import gc
import os
import threading
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from werkzeug.serving import WSGIRequestHandler, make_server

from referee.api import create_app

pytest.register_assert_rewrite("tests.play.tables", "tests.api.contract")

settings.register_profile(
    "seeded",
    phases=[Phase.explicit, Phase.generate, Phase.shrink],
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Thousands of collected tests would be searched for cycles again and again.
gc.set_threshold(50_000)

# These start browsers or compilers, so all of their tests count as slow.
SLOW_FOLDERS = [Path(__file__).with_name(name) for name in ("web", "clients")]


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes seconds, so is not in the quick suite")


def pytest_collection_modifyitems(config, items):
    """Leave out the slow tests, unless everything is asked for or a file or folder is named."""
    if os.environ.get("REFEREE_FULL_CHECKS") == "1" or config.args_source is config.ArgsSource.ARGS:
        return
    config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
    items[:] = [item for item in items if not is_slow(item)]


def is_slow(item):
    return item.get_closest_marker("slow") or any(map(item.path.is_relative_to, SLOW_FOLDERS))


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def app():
    return create_app()


@pytest.fixture(scope="session")
def client(app):
    return app.test_client()


class QuietHandler(WSGIRequestHandler):
    def log(self, *args):
        pass


@pytest.fixture(scope="session")
def server(app):
    """The base URL of the app, served on loopback."""
    live = make_server("127.0.0.1", 0, app, threaded=True, request_handler=QuietHandler)
    threading.Thread(target=live.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{live.port}"
    live.shutdown()
