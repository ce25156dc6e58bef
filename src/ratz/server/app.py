"""The application: its routes and its sockets, behind the guard."""

from fastapi import FastAPI
from starlette.routing import Mount, Router, WebSocketRoute
from starlette.types import ASGIApp

from ratz import __version__
from ratz.server.http import reference, routes, site
from ratz.server.http.guard import Guard
from ratz.server.http.problems import PROBLEMS, answer_refusals
from ratz.server.live.sockets import ListEndpoint, TableEndpoint
from ratz.server.services import Services


def create_app(services: Services) -> ASGIApp:
    app = FastAPI(
        title="Ratz",
        version=__version__,
        description=reference.INTRODUCTION,
        servers=[{"url": "."}],
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.services = services
    live = TableEndpoint(services)
    for router in (routes.router_for(services), site.router):
        app.include_router(router, responses=PROBLEMS)
    app.mount("/", site.Pages())
    answer_refusals(app)
    # FastAPI's middleware would add much to the memory of a socket.
    sockets = [WebSocketRoute(path, live) for path in ("/api/tables/{table_id}/live", "/{unknown:path}")]
    lists = WebSocketRoute("/api/list-changes", ListEndpoint(services))
    front = Router([lists, *sockets, Mount("", app)], default=app, lifespan=lambda _: services.running())
    return Guard(front, services.options, services.clients)
