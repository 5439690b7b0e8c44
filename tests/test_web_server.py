"""The web command: what it serves, what it refuses, and how it starts and ends."""

import http.client
import os
import signal
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlsplit

from programs import BUILD, PATIENCE_S, run

SITE = BUILD / "web/site"
HAS_SITE = not (BUILD / "web/no_site.c").exists()


@unittest.skipIf(HAS_SITE, "this build has the site")
class WithoutSite(unittest.TestCase):
    def test_it_says_what_is_missing(self):
        done = run("web", "--no-open")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"without the browser board, for lack of \w.*'make web'")


@unittest.skipUnless(HAS_SITE, "this build has no site")
class WithSite(unittest.TestCase):
    def start(self, *flags, browser="false"):
        """Serves from a folder that has a file of its own."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "private.txt").write_text("private")
        server = subprocess.Popen(
            [BUILD.resolve() / "quinstone", "web", "--port", "0", *flags],
            cwd=self.folder,
            env={**os.environ, "BROWSER": str(browser)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.addCleanup(server.communicate)
        self.addCleanup(server.kill)
        self.url = server.stdout.readline().split()[-1]
        self.port = urlsplit(self.url).port
        return server

    def ask(self, path, method="GET"):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)
        self.addCleanup(connection.close)
        connection.request(method, path)
        response = connection.getresponse()
        return response.status, response.getheader("Content-Type"), response.read()

    def test_it_carries_every_file_of_the_site(self):
        self.start("--no-open")
        types = {
            ".wasm": "wasm",
            ".qsn": "octet-stream",
            ".qsp": "octet-stream",
            ".bin": "octet-stream",
            ".js": "javascript",
            ".css": "css",
            ".svg": "svg",
            ".png": "png",
            ".json": "json",
            ".txt": "plain",
            ".html": "html",
        }
        files = [path for path in SITE.rglob("*") if path.is_file()]
        self.assertEqual({path.suffix for path in files}, set(types))
        for path in files:
            status, media_type, body = self.ask(f"/{path.relative_to(SITE)}")
            self.assertEqual((status, body), (200, path.read_bytes()))
            self.assertIn(types[path.suffix], media_type)
        self.assertEqual(self.ask("/?from=class"), self.ask("/index.html"))
        self.assertEqual(self.ask("/", "HEAD"), (200, "text/html", b""))

    def test_it_gives_out_and_takes_in_nothing_else(self):
        self.start("--no-open")
        private = self.folder / "private.txt"
        paths = ["/private.txt", "/../private.txt", "/assets/%2e%2e/private.txt", "/assets/"]
        for path in [*paths, str(private)]:
            self.assertEqual(self.ask(path)[0], 404, path)
        for method in ("PUT", "POST", "DELETE"):
            self.assertEqual(self.ask("/private.txt", method)[0], 405)
        self.assertEqual(private.read_text(), "private")

    def test_it_holds_the_port_on_one_address_only(self):
        self.start("--no-open")
        self.assertEqual(self.url, f"http://127.0.0.1:{self.port}/")
        with socket.socket() as beside:
            beside.bind(("127.0.0.2", self.port))  # fails if the server took every address

    def test_idle_connections_do_not_keep_the_page_out(self):
        self.start("--no-open")
        for count in range(200):
            idle = self.enterContext(socket.create_connection(("127.0.0.1", self.port)))
            idle.sendall(b"GET / HT" if count % 2 else b"")
        self.assertEqual(self.ask("/")[0], 200)

    def test_it_says_when_its_port_is_taken(self):
        self.start("--no-open")
        done = run("web", "--no-open", "--port", str(self.port))
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertRegex(done.stderr, f"port {self.port} is taken.*--port")

    def test_it_opens_the_browser_at_its_address(self):
        with tempfile.TemporaryDirectory() as folder:
            browser, heard = Path(folder, "browser"), Path(folder, "heard")
            os.mkfifo(heard)
            browser.write_text(f'#!/bin/sh\nprintf %s "$1" >"{heard}"\n')
            browser.chmod(0o755)
            self.start(browser=browser)
            said = subprocess.check_output(["cat", heard], text=True, timeout=PATIENCE_S)
            self.assertEqual(said, self.url)

    def test_it_serves_on_when_no_browser_opens(self):
        for browser in ("false", "no-such-browser"):
            server = self.start(browser=browser)
            self.assertIn("open the address yourself", server.stderr.readline())
            self.assertEqual(self.ask("/")[0], 200)

    def test_a_signal_ends_it_cleanly(self):
        for ending in (signal.SIGINT, signal.SIGTERM):
            server = self.start("--no-open")
            server.send_signal(ending)
            self.assertEqual(server.wait(timeout=PATIENCE_S), 0)
            self.assertEqual(server.stderr.read(), "")


if __name__ == "__main__":
    unittest.main()
