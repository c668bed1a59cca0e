"""The pictures that a pack's cards name. They are read with the pack, and no saved game holds them."""

from __future__ import annotations

import base64
import hashlib
import io
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from ..language import limits
from ..language.source import Text
from .nodes import Map

_checked: dict[bytes, tuple[str, int] | str] = {}  # by digest, since a pack is read again at each edit


@dataclass(frozen=True)
class Image:
    content: bytes
    media_type: str

    @property
    def url(self) -> str:
        return f"data:{self.media_type};base64,{base64.b64encode(self.content).decode()}"


class _Unfit(Exception):
    """Its message goes on from the image's name."""


def image_path(written: str) -> str:
    return PureWindowsPath(written.strip()).as_posix()


def read_images(documents: list[Map], read: Callable[[str], bytes | None]) -> dict[str, Image | str]:
    """By path, each image or what is wrong with it. That is a fault only if `image` is no property of the pack's."""
    images, size, pixels = dict[str, Image | str](), 0, 0
    for path in dict.fromkeys(image_path(each) for document in documents for each in _named(document)):
        try:
            if PureWindowsPath(path).anchor or ".." in path.split("/"):
                raise _Unfit("lies outside the pack")
            if size > limits.PACK_BYTES or pixels > limits.PACK_PIXELS:
                raise _Unfit("is one too many: the pack's images are too large in all")
            if (content := read(path)) is None:
                raise _Unfit("is not a file in the pack")
            media_type, area = _check(content)
            images[path], size, pixels = Image(content, media_type), size + len(content), pixels + area
        except _Unfit as unfit:
            images[path] = str(unfit)
    return images


def read_within(folder: Path, path: str) -> bytes | None:
    """None also if a link leads out of the folder."""
    try:
        file = (folder / path).resolve()
        if file.is_file() and file.is_relative_to(folder.resolve()):
            with file.open("rb") as opened:
                return opened.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError, RuntimeError):
        pass
    return None


def _named(entries: Map) -> Iterator[Text]:
    """Also in a variant, as `cards.ID.image`."""
    for key, value in entries.items():
        if isinstance(value, Map):
            yield from _named(value)
        elif isinstance(value, Text) and key.rpartition(".")[2] == "image":
            yield value


def _check(content: bytes) -> tuple[str, int]:
    if len(content) > limits.FILE_BYTES:
        raise _Unfit(f"is larger than {limits.FILE_BYTES:,} bytes")
    if (digest := hashlib.sha256(content).digest()) not in _checked:
        _checked[digest] = _decoded(content)
    if isinstance(found := _checked[digest], str):
        raise _Unfit(found)
    return found


def _decoded(content: bytes) -> tuple[str, int] | str:
    """Its media type and its pixels, or what is wrong with it."""
    from PIL import Image as pictures  # the core must import without it

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            pictures.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP")) as picture,
        ):
            if (area := picture.width * picture.height) > limits.IMAGE_PIXELS:
                raise pictures.DecompressionBombError
            picture.load()
            return f"image/{str(picture.format).lower().replace('mpo', 'jpeg')}", area
    except pictures.DecompressionBombError:
        return f"has more than {limits.IMAGE_PIXELS:,} pixels"
    except (OSError, ValueError, SyntaxError, EOFError):
        return "is not a whole PNG, JPEG or WebP image"
