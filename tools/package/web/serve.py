"""`./run web`: builds the site if need be, and serves it to this computer alone."""

import argparse
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tools.package.web.site import site


class _Quiet(SimpleHTTPRequestHandler):
    """Serves files, and logs nothing."""

    def log_message(self, *_: object, **__: object) -> None:
        pass


def server(folder: Path, port: int = 0) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=str(folder)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="run web", description="Play in a browser.")
    # A browser keeps a folder for each port, so the port is not left to chance.
    parser.add_argument("--port", type=int, default=1995, help="1995 unless given")
    port, folder = parser.parse_args().port, site()
    try:
        serving = server(folder, port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {port} cannot be used ({error}). Choose another with --port.")
    print(f"Open http://127.0.0.1:{serving.server_port}/ to play. Ctrl+C stops it.", flush=True)
    with serving, suppress(KeyboardInterrupt):
        serving.serve_forever()


if __name__ == "__main__":
    main()
