"""Routes for a position that belongs to no table."""

from fastapi import APIRouter, Response

from ratz.server.http.common import Server, json_response
from ratz.tables import wire
from ratz.tables.coaching import positions

router = APIRouter(prefix="/api/positions", tags=["Positions"])


@router.post("/check")
async def check_position(draft: wire.PositionDraft, server: Server) -> wire.PositionCheck:
    """A position in the making is often impossible, so that is a 200."""
    return await positions.check(server.registry.ports.jobs, draft)


@router.post("/judge", response_model=wire.Hint)
async def judge_position(draft: wire.PositionDraft, server: Server) -> Response:
    """The coach's view of it."""
    return json_response(await positions.judge(server.registry, draft))


@router.post("/attempt", response_model=wire.Outcome)
async def attempt_position(request: wire.PositionAttempt, server: Server) -> Response:
    """Makes one decision in it, and grades that."""
    return json_response(await positions.attempt(server.registry, request))
