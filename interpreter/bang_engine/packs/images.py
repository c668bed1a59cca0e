"""The pictures that a pack's cards name.

Loading a pack only checks them. A copy is made when somebody wants one, and the original never leaves this module.
"""

from __future__ import annotations

import base64
import logging
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import PureWindowsPath

from ..language import limits
from ..language.faults import Fault
from ..language.source import Text
from .containers import Archive, Folder, PackFile, open_container
from .nodes import Map
from .storage import Storage

_KEPT_SCREEN_COPIES = 1_000
_log = logging.getLogger("bang_engine.packs")


@dataclass(frozen=True)
class Image:
    """A picture that passed its check. It holds where the file is, and nothing of its content."""

    file: PackFile
    storage: Storage = field(compare=False)


class UnfitImage(ValueError):
    """A picture has gone, or is damaged in a way that only decoding it shows."""


# The studio and the language server load a pack at each edit, so both of these outlive a pack.
_verdicts: dict[PackFile, int | str] = {}  # a file's number of pixels, or what is wrong with it
_screen_urls: dict[PackFile, str] = {}
_scaling = threading.Lock()  # so that one original at most is in memory, and each is scaled once


def image_path(written: str) -> str:
    return PureWindowsPath(written.strip()).as_posix()


def find_images(documents: list[Map], container: Folder | Archive | None) -> dict[str, Image | str]:
    """Gives each image by its path, or else what is wrong with it, in words that go on from its name.

    That is a fault only if `image` is no property of the pack's.
    """
    images: dict[str, Image | str] = {}
    total_bytes = 0
    total_pixels = 0
    for path in dict.fromkeys(image_path(each) for document in documents for each in _named(document)):
        if PureWindowsPath(path).anchor or ".." in path.split("/"):
            images[path] = "lies outside the pack"
        elif container is None or (file := container.find(path)) is None:
            images[path] = "is not a file in the pack"
        elif file.size > limits.IMAGE_BYTES:
            images[path] = f"is larger than {limits.IMAGE_BYTES:,} bytes"
        elif total_bytes + file.size > limits.PACK_IMAGE_BYTES or total_pixels > limits.PACK_PIXELS:
            images[path] = "is one too many: the pack's images are too large in all"
        else:
            total_bytes += file.size
            verdict = _verdict(container, file)
            if isinstance(verdict, str):
                images[path] = verdict
            else:
                images[path] = Image(file, container.storage)
                total_pixels += verdict
    return images


def screen_url(image: Image) -> str | None:
    """Gives a small copy as a `data:` URL. If there can be none, the log says why and a game goes on without it."""
    from . import scaling

    if url := _screen_urls.get(image.file):
        return url
    with _scaling:
        if image.file not in _screen_urls:
            try:
                content = _copy(image, scaling.for_screen)
            except UnfitImage as error:
                _log.warning("%s", error)
                return None
            if len(_screen_urls) >= _KEPT_SCREEN_COPIES:
                oldest = next(iter(_screen_urls))
                del _screen_urls[oldest]
            _screen_urls[image.file] = _data_url("image/webp", content)
        return _screen_urls[image.file]


def print_url(image: Image) -> str:
    """Gives a copy for paper as a `data:` URL. Raises `UnfitImage`."""
    from . import scaling

    return _data_url("image/jpeg", _copy(image, scaling.for_print))


def zip_copy(image: Image) -> bytes:
    """Gives a copy that is good enough to print, in the original's format. Raises `UnfitImage`."""
    from . import scaling

    return _copy(image, scaling.for_zip)


def _named(entries: Map) -> Iterator[Text]:
    """Also in a variant, as `cards.ID.image`."""
    for key, value in entries.items():
        if isinstance(value, Map):
            yield from _named(value)
        elif isinstance(value, Text) and key.rpartition(".")[2] == "image":
            yield value


def _verdict(container: Folder | Archive, file: PackFile) -> int | str:
    from . import scaling  # it needs Pillow, and the core must import without that

    if file not in _verdicts:
        try:
            _verdicts[file] = scaling.count_pixels(container.read(file))
        except scaling.BadPicture as error:
            _verdicts[file] = str(error)
        except Fault as fault:
            return f"cannot be used. {fault.diagnostic.message.removesuffix('.')}"
    return _verdicts[file]


def _copy(image: Image, make: Callable[[bytes], bytes]) -> bytes:
    """The file may have changed since the pack was loaded, so it is held to the same rules again."""
    from . import scaling

    path = image.file.root / image.file.name
    try:
        with open_container(image.file.root, image.storage) as container:
            file = container.find(image.file.name)
            if file is None or file.size > limits.IMAGE_BYTES:
                raise UnfitImage(f"{path} is not the file that was there when the pack was loaded.")
            return make(container.read(file))
    except Fault as fault:
        raise UnfitImage(f"{fault.diagnostic.place.file}: {fault.diagnostic.message}") from None
    except scaling.BadPicture as error:
        raise UnfitImage(f"{path} {error}. Save or export it again.") from None


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
