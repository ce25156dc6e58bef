"""Routes that say what the bots and the coach are waiting for."""

from fastapi import APIRouter

from ratz.server.http.common import OpenTable, Server
from ratz.tables import wire
from ratz.tables.coaching import readiness

router = APIRouter(prefix="/api", tags=["Study"])


@router.get("/tables/{table_id}/readiness")
async def get_readiness(table: OpenTable, server: Server) -> wire.Readiness:
    """Until nothing is waited for, the bots don't move and the coach's answers are held back."""
    return server.precompiler.delay_for(table.setup.game) or await readiness.at_table(table)


@router.post("/prepare")
async def prepare_bots(body: wire.Preparation, server: Server) -> wire.Readiness:
    """The same before there is a table. Asking starts the first lesson on a new board."""
    return server.precompiler.delay_for(body.game) or await readiness.before_table(server.registry, body)
