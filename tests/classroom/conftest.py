import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from codeskulptor_games import cli
from tests.classroom.school import RUBRIC, write


@pytest.fixture(scope="session")
def clicks(tmp_path_factory):
    """The assignment's folder."""
    if sys.platform != "linux":
        pytest.skip("a class is marked only where programs can be confined")
    return write(tmp_path_factory.mktemp("assignment") / "clicks", {"test_rubric.py": RUBRIC})


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs skulptor in this process, which is quicker, from an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        returned = cli.main(list(map(str, words)))
        printed = capsys.readouterr()
        assert returned == status, printed.err
        return printed

    return run


@pytest.fixture
def storage(monkeypatch):
    """Stands in for CodeSkulptor's. A file that is a tuple is a redirect."""
    site = SimpleNamespace(files={}, asked=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path[1:])
            content = site.files.get(self.path[1:])
            self.send_response({str: 200, tuple: 302}.get(type(content), 404))
            if isinstance(content, tuple):
                self.send_header("Location", content[0])
            self.end_headers()
            self.wfile.write(content.encode() if isinstance(content, str) else b"")

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        site.port = server.server_port
        site.url = f"http://127.0.0.1:{site.port}"
        monkeypatch.setenv("SKULPTOR_STORAGE", site.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield site
        server.shutdown()
