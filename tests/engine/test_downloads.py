import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from codeskulptor_games import Program, Session
from codeskulptor_games.engine import downloads
from codeskulptor_games.engine.host import Host
from codeskulptor_games.errors import SkulptorError
from tests.tools import skulptor

FILES = {
    "/user38_abc_6.py": b"import poc_grid\r\nprint poc_grid.half",
    "/poc_grid.py": b"half = 7 / 2",
    "/assets_words.txt": b"one\ntwo\n",
}


class Online(Host):
    offline = False


@pytest.fixture
def storage(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            if self.path == "/silent":
                release.wait(10)
                return
            content = FILES.get(self.path, b"short")
            self.send_response(200 if self.path in (*FILES, "/cut") else 404)
            self.send_header("Content-Length", len(content) + (self.path == "/cut"))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *arguments):
            pass

    release = threading.Event()
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("SKULPTOR_STORAGE", server.url)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        release.set()
        server.shutdown()


def run(program, host=Online, **options):
    with Session(program, host=host(program), **options) as session:
        return session.first


def test_a_link_and_its_modules_are_downloaded_once(storage):
    link = "https://py2.codeskulptor.org/#user38_abc_6.py"
    assert run(Program.load(link)).stdout == "3\n"
    assert run(Program.load(link, offline=True), host=Host).stdout == "3\n"
    assert storage.asked == ["/user38_abc_6.py", "/poc_grid.py"]


def test_the_courses_modules_stay_python_2_under_python_3(storage):
    assert run(Program("import poc_grid\nprint(poc_grid.half)"), python=3).stdout == "3\n"


def test_trace_downloads_no_module(storage):
    assert "not in the cache" in run(Program("import poc_grid"), host=Host).error.message
    assert storage.asked == []


def test_urlopen(storage):
    url = storage.url + "/assets_words.txt"
    two = Program(f"import urllib2\nprint urllib2.urlopen('{url}').readlines()")
    three = Program(f"import urllib.request\nprint(urllib.request.urlopen('{url}').read())")
    assert run(two).stdout == "['one\\n', 'two\\n']\n"
    assert run(three).stdout == "b'one\\ntwo\\n'\n"


def test_urlopen_reads_no_local_file(tmp_path):
    (secret := tmp_path / "secret").write_text("secret")
    row = run(Program(f"import urllib2\nprint urllib2.urlopen('{secret.as_uri()}').read()"))
    assert (row.stdout, row.error.type) == ("", "IOError")


@pytest.mark.parametrize("path", ["/gone", "/cut", "/silent", "/assets_words.txt"])
def test_a_failed_download_is_one_sentence_and_is_not_cached(storage, monkeypatch, path):
    monkeypatch.setattr(downloads, "TIMEOUT_SECONDS", 0.3)
    monkeypatch.setattr(downloads, "MAX_FILE_BYTES", 6)
    with pytest.raises(SkulptorError, match="Cannot download"):
        downloads.download(storage.url + path)
    assert downloads.cached(storage.url + path) is None


def test_a_dead_link_at_the_command_line(storage):
    result = skulptor("trace", "www.codeskulptor.org/#user1_gone.py")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "Not Found" in result.stderr


def test_where_the_site_stores_a_link(monkeypatch):
    monkeypatch.delenv("SKULPTOR_STORAGE")
    name = downloads.linked_file(" http://www.CodeSkulptor.org/#user4-abC-0.py ")
    expected = "http://codeskulptor-user4.commondatastorage.googleapis.com/user4-abC-0.py"
    assert downloads.storage_url(name) == expected


@pytest.mark.parametrize(
    "link",
    ["http://codeskulptor.org.example/#user1_a.py", "http://codeskulptor.org/#user1_/../a.py"],
)
def test_other_links_are_refused(link):
    with pytest.raises(SkulptorError, match="not a CodeSkulptor link"):
        downloads.linked_file(link)
