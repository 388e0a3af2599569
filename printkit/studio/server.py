"""Runs a studio until it is ended, from its page, by Ctrl-C, or by being left."""

import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

import uvicorn

from printkit.files.publish import holding
from printkit.studio.address import LOOPBACK, Address, listen, record_for, remembered
from printkit.studio.app import app_for
from printkit.studio.guards import Guards
from printkit.studio.visits import Visits
from printkit.studio.workspace import Workspace

_PATIENCE = 3
"""Seconds that running requests get to finish when the studio is ended."""


def serve(
    workspace: Workspace, port: int, browser: bool, announce: Callable[[Address, bool], None], until_left: bool = False
) -> None:
    """`announce` hears the address, and whether it is that of a studio which was running for this folder already."""
    record = record_for(workspace.folder, workspace.read_only)
    with holding(record.with_suffix(".lock"), wait=False) as first:
        if not (first or port or workspace.read_only) and (running := remembered(record)):
            _knock(running)
            announce(running, True)
            if browser:
                webbrowser.open(str(running))
            return
        if first:
            workspace.clear_uploads()
        # A second server for one folder must not take the first one's record.
        listener, address = listen(record if first else record.with_suffix(".second"), port, workspace.read_only)
        visits = Visits(app_for(workspace, address.prefix))
        settings = uvicorn.Config(
            Guards(visits, address, workspace.words),
            lifespan="off",
            ws="none",
            proxy_headers=False,
            log_config=None,  # its own would need a console, which the launcher has not
            log_level="error",
            timeout_graceful_shutdown=_PATIENCE,
        )
        server = uvicorn.Server(settings)
        # On a thread of its own, uvicorn leaves the signals to the command.
        thread = threading.Thread(target=server.run, args=([listener],), name="server")
        thread.start()
        try:
            with suppress(KeyboardInterrupt):
                announce(address, False)
                if browser:
                    threading.Thread(target=webbrowser.open, args=(str(address),), daemon=True).start()
                while thread.is_alive() and not workspace.ended.wait(0.2) and not (until_left and visits.are_over()):
                    pass
        finally:
            workspace.ended.set()
            server.should_exit = True
            thread.join()
            listener.close()


def _knock(address: Address) -> None:
    """So that a studio which was left does not end while the browser is on its way."""
    with suppress(OSError, HTTPException), closing(HTTPConnection(LOOPBACK, address.port, _PATIENCE)) as connection:
        connection.request("GET", f"{address.prefix}/visit")
        connection.getresponse()
