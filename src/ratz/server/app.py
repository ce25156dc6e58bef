"""The application: its routes, behind the guard."""

from fastapi import FastAPI
from starlette.types import ASGIApp

from ratz.server import reference
from ratz.server.guard import Guard
from ratz.server.pages import Pages
from ratz.server.refusals import answer_refusals
from ratz.server.routes import boards, moves, seats, site, study, tables
from ratz.server.routes.common import PROBLEMS
from ratz.server.services import Services
from ratz.server.shortcut import Shortcut


def create_app(services: Services) -> ASGIApp:
    app = FastAPI(
        title="Ratz",
        version=site.VERSION,
        description=reference.INTRODUCTION,
        servers=[{"url": "."}],
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lambda _: services.running(),
    )
    app.state.services = services
    for routes in (tables, seats, moves, study, boards, site):
        app.include_router(routes.router, responses=PROBLEMS)
    app.mount("/", Pages())
    answer_refusals(app)
    return Guard(Shortcut(app, services), services.options, services.clients)
