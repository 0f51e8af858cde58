"""Shows the site in this folder, to this computer alone: python preview.py [PORT]

It needs only Python. `python -m http.server` won't do: it takes the types from the computer's settings,
and where those call a script text, as on some Windows computers, the page stays blank.
"""

import argparse
import contextlib
import functools
import http.server
import sys
from pathlib import Path


class Files(http.server.SimpleHTTPRequestHandler):
    extensions_map = {
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".json": "application/json",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }

    def log_message(self, format: str, *arguments: object) -> None:
        """A line for each of hundreds of files would bury the address."""


class Server(http.server.ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    request_queue_size = 64


def server_of(folder: Path, port: int) -> Server:
    return Server(("127.0.0.1", port), functools.partial(Files, directory=str(folder)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Shows the site in this folder, to this computer alone.")
    parser.add_argument("port", nargs="?", type=int, default=8000, help="default: %(default)s")
    port = parser.parse_args().port
    try:
        server = server_of(Path(__file__).resolve().parent, port)
    except (OSError, OverflowError):
        sys.exit(f"Port {port} can't be used. Close the other preview, or add another number.")
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Open http://127.0.0.1:{server.server_port} in a browser. Ctrl-C stops it.", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
