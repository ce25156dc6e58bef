"""The built page, and routes about the server itself."""

import base64
import hashlib
import mimetypes
import re
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.responses import HTMLResponse, JSONResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from ratz.server.http import reference
from ratz.server.services import Services
from ratz.tables import wire
from ratz.tables.ports import Damaged

FOLDER = Path(__file__).parents[1] / "static"
# Windows takes these from its registry, where .js is often text/plain.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}

router = APIRouter()


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def check_health(request: Request) -> Response:
    """200 when ready to play; 503 while starting, after a failed start, or while the database fails."""
    server: Services = request.app.state.services
    if server.precompiler.has_failed:
        return JSONResponse({"status": "failed"}, 503)
    if not server.precompiler.ready.is_set():
        return JSONResponse({"status": "starting"}, 503, {"Retry-After": "1"})
    await server.store.check()
    if server.registry.unreadable:
        raise Damaged("a stored table can't be read")
    return JSONResponse({"status": "ready", "tables_in_memory": len(server.registry.tables)})


@router.post("/api/qr")
def draw_qr_code(body: wire.QrRequest) -> wire.QrCode:
    """A POST, because a private link must not end up in a proxy's log."""
    import segno

    rows = ["".join(map(str, row)) for row in segno.make_qr(body.text, error="m").matrix_iter(border=4)]
    runs = ((run.start(), y, len(run[0])) for y, row in enumerate(rows) for run in re.finditer("1+", row))
    return wire.QrCode(size=len(rows), path="".join(f"M{x} {y}h{n}v1h-{n}z" for x, y, n in runs))


@router.get("/docs", include_in_schema=False)
def show_reference(request: Request) -> Response:
    digest = base64.b64encode(hashlib.sha256(reference.STYLE.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'sha256-{digest}'; base-uri 'none'; frame-ancestors 'none'"
    return HTMLResponse(reference.render(request.app.openapi()), headers={"Content-Security-Policy": policy})


class Pages(StaticFiles):
    def __init__(self) -> None:
        for extension, kind in _TYPES.items():
            mimetypes.add_type(kind, extension)
        super().__init__(directory=FOLDER, html=True, check_dir=False)

    async def check_config(self) -> None:
        """A checkout whose page isn't built still serves the HTTP interface."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        named_by_content = Path(path).parts[:1] == ("assets",)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if named_by_content else "no-cache"
        return response
