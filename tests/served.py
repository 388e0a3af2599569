"""A running studio for the tests: on a thread of this process, as the real command, or from the app."""

import csv
import http.client
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from queue import Queue
from urllib.parse import urlsplit

from printkit.pipeline.request import Request
from printkit.studio.server import serve
from printkit.studio.workspace import Workspace
from printkit.words import Words

APP = Path(os.environ["PRINTKIT_APP"]).resolve() if "PRINTKIT_APP" in os.environ else None
"""The folder of a frozen app. If there is one, it serves the pages in the browser."""


@contextmanager
def studio_app(folder, language):
    """Gives its address."""
    command = [APP / "printkit", "studio", folder, "--no-browser", "--lang", language]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | {"PATH": ""}) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


@contextmanager
def studio_thread(folder, language="en", read_only=False):
    """Gives its address."""
    workspace = Workspace(folder, Request(language=language, out=folder / "output"), Words(language), read_only)
    addresses = Queue()
    thread = threading.Thread(target=serve, args=(workspace, 0, False, lambda address, _: addresses.put(address)))
    thread.start()
    try:
        yield str(addresses.get(timeout=60))
    finally:
        workspace.ended.set()
        thread.join()


@contextmanager
def studio_process(*arguments, program=("-m", "printkit"), **more):
    """Gives the process, and the address that it has printed."""
    command = [sys.executable, *program, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **more) as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()


def fetched(address, path="", body=None, **headers):
    """The response, with its `body` read. A path that begins with / leaves the secret out."""
    server = urlsplit(address)
    connection = http.client.HTTPConnection(server.hostname, server.port, timeout=60)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    data = json.dumps(body) if isinstance(body, dict) else body
    connection.request(
        "GET" if body is None else "POST", path if path[:1] == "/" else server.path + path, data, headers
    )
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def asked(address, path, body=None):
    return json.loads(fetched(address, path, body).body)


def table_rows(folder):
    text = (folder / "pictures.csv").read_text(encoding="utf-8-sig")
    return list(csv.DictReader(text.splitlines(), delimiter=";" if ";" in text.partition("\n")[0] else ","))


def retype(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
