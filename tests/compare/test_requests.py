"""What a program under comparison can make the host fetch or read."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from PIL import Image

from tests.compare.programs import COUNTER, framed

STORED = {"/user38_abc_6.py": "import user38_lib_1\n" + COUNTER, "/user38_lib_1.py": "LIMIT = 3"}
LINK = "https://py2.codeskulptor.org/#user38_abc_6.py"


@pytest.fixture
def site(monkeypatch):
    """A stand-in for the site's storage, which notes what it is asked for."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(STORED.get(self.path, "").encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("SKULPTOR_STORAGE", server.url)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_a_link_is_fetched_but_its_modules_only_on_request(run, site):
    status, said = run("compare", LINK, "good.py")
    assert status == 2 and "user38_lib_1.py" in said and "--download" in said
    assert run("probe", LINK)[0] == 2
    assert site.asked == ["/user38_abc_6.py"]
    assert run("compare", LINK, "good.py", "--download")[0] == 0
    assert run("compare", LINK, "good.py")[0] == 0
    assert site.asked == list(STORED)


@pytest.mark.parametrize("other", [["old.py"], ["old.py", "--download"], ["--shim"]])
def test_nothing_that_a_program_names_is_fetched(run, site, other):
    setup = f"""
        import urllib2
        image = simplegui.load_image("{site.url}/image.png")
        simplegui.load_sound("{site.url}/sound.ogg").play()
        try: urllib2.urlopen("{site.url}/page")
        except IOError: print "refused"
        """
    draw = "canvas.draw_image(image, (5, 5), (9, 9), (5, 5), (9, 9))"
    Path("nosy.py").write_text(framed(setup, draw))
    assert run("compare", "nosy.py", *other, "--effort", "0.01")[0] in (0, 1)
    assert not site.asked


def test_no_file_outside_its_folder_reaches_the_page(run, folder):
    Image.new("RGB", (9, 9), "red").save("secret.png")
    (inner := folder / "inner").mkdir()
    (inner / "link.png").symlink_to(secret := folder / "secret.png")
    names = ["../secret.png", str(secret), secret.as_uri(), "link.png"]
    draw = (
        f"for name in {names}:\n    canvas.draw_image(load(name), (4, 4), (8, 8), (4, 4), (8, 8))"
    )
    setup = "load = simplegui.load_image"
    (inner / "plain.py").write_text(framed(setup, draw))
    (inner / "nosy.py").write_text(framed(setup, draw + '\nprint "drawn"'))
    assert run("compare", "inner/plain.py", "inner/nosy.py")[0] == 1
    assert "data:image" not in Path("nosy-difference.html").read_text("utf-8")
