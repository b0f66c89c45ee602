"""Static files are served hashed and compressed, from the data folder."""

import hashlib
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import CommandError, call_command
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

from wainscot.apps import OurStaticFilesConfig

# Only imports from the same folder are inlined, so that relative addresses stay true.
_IMPORT = re.compile(r'@import url\("([\w.-]+)"\);')


class Storage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True

    def compress_files(self, paths: Collection[str]) -> Any:
        for name in paths:
            shrink(Path(self.path(name)))
        return super().compress_files(paths)  # type: ignore[no-untyped-call]


def shrink(path: Path) -> None:
    """Minify a script, or inline a stylesheet's imports. A sheet would load some sixty files."""
    if path.suffix == ".js" and ".min." not in path.name:
        path.write_text(jsmin(path.read_text("utf-8")), "utf-8")
    elif path.suffix == ".css":
        text = path.read_text("utf-8")
        joined = _IMPORT.sub(lambda found: path.with_name(found[1]).read_text("utf-8"), text)
        path.write_text(joined, "utf-8")


def collect() -> None:
    """Collect the static files, unless they are all there and none has changed."""
    folder = Path(settings.STATIC_ROOT)
    stamp, fingerprint = folder / ".collected", _fingerprint()
    try:
        if stamp.exists() and stamp.read_bytes() == fingerprint + _contents(folder):
            return
        # Without `clear` it goes by dates, which an unpacked release or a Docker image makes older.
        call_command("collectstatic", interactive=False, verbosity=0, clear=True)
        stamp.write_bytes(fingerprint + _contents(folder))
    except OSError as error:
        raise CommandError(
            f"{folder} cannot be written: {error.strerror or error}. Mend that, or delete it: "
            "Wainscot makes it again."
        ) from error


def _contents(folder: Path) -> bytes:
    sizes = {str(path.relative_to(folder)): path.stat().st_size for path in folder.rglob("[!.]*.*")}
    return hashlib.sha256(ascii(sorted(sizes.items())).encode()).digest()


def _fingerprint() -> bytes:
    digest = hashlib.sha256()
    unused = OurStaticFilesConfig.ignore_patterns
    for finder in get_finders():
        for name, storage in sorted(finder.list(unused), key=lambda found: found[0]):
            digest.update(name.encode())
            digest.update(Path(storage.path(name)).read_bytes())
    return digest.digest()
