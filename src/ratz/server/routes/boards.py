"""Routes for the board editor."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/boards", tags=["Boards"])
