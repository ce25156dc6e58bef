"""A later build of the site, made from the one at hand."""

import base64
import hashlib
import shutil


def _digest(data):
    return base64.b64encode(hashlib.sha256(data).digest())


def rebuilt(old, new):
    """The engine's packages have another name, and so have the scripts that lead to them."""
    shutil.copytree(old, new)
    changes = {}
    for pattern in ("engine/packages-*", "assets/worker-*", "assets/index-*.js"):
        (path,) = new.glob(pattern)
        renamed = path.with_stem(path.stem[:-4] + "next")  # As long as before, so that no size changes.
        changes[path.name.encode()] = path.rename(renamed).name.encode()
    for pattern in ("assets/*.js", "engine/manifest.json", "index.html", "worker.js"):
        for path in new.glob(pattern):
            before = after = path.read_bytes()
            for stale, fresh in changes.items():
                after = after.replace(stale, fresh)
            path.write_bytes(after)
            changes[_digest(before)] = _digest(after)
    return new
