"""The application: its routes and its sockets, behind the guard."""

from fastapi import Depends, FastAPI
from starlette.routing import Mount, Router, WebSocketRoute
from starlette.types import ASGIApp

from ratz.server.http import boards, bots, moves, positions, reference, site, study, tables
from ratz.server.http.common import while_connected
from ratz.server.http.guard import Guard
from ratz.server.http.problems import PROBLEMS, answer_refusals
from ratz.server.live.sockets import ListEndpoint, TableEndpoint
from ratz.server.services import Services


def create_app(services: Services) -> ASGIApp:
    app = FastAPI(
        title="Ratz",
        version=site.VERSION,
        description=reference.INTRODUCTION,
        servers=[{"url": "."}],
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.services = services
    move, live = moves.move_route(services), TableEndpoint(services)
    app.router.routes.append(move)
    for router in (
        tables.router,
        tables.seats,
        moves.router,
        study.router,
        bots.router,
        boards.router,
        positions.router,
        site.router,
    ):
        slow = [Depends(while_connected, scope="function")] if router is study.router else []
        app.include_router(router, responses=PROBLEMS, dependencies=slow)
    app.mount("/", site.Pages())
    answer_refusals(app)
    # FastAPI's middleware would add a third to the time of a move, and much to the memory of a socket.
    sockets = [WebSocketRoute(path, live) for path in ("/api/tables/{table_id}/live", "/{unknown:path}")]
    lists = WebSocketRoute("/api/list-changes", ListEndpoint(services))
    front = Router(
        [move, lists, *sockets, Mount("", app)], default=app, lifespan=lambda _: services.running()
    )
    return Guard(front, services.options, services.clients)
