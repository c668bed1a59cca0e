"""Makes the copies of a picture that leave us: upright, scaled, in sRGB, and with nothing in them but pixels."""

from __future__ import annotations

import io
import re
import struct
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import ExifTags, Image
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from ..language import limits

PRINT_PIXELS = 1_200  # on the long side
SCREEN_PIXELS = 480  # twice the width of the largest card on a page
SCREEN_BYTES = 36_000  # in base64, a quarter of a second on a line of 1.5 Mbit/s
_PRINT_QUALITY = 88
_SCREEN_QUALITY = 75
_SHRINKING = 0.8
_QUICKLY_DECODED_PIXELS = 16_000_000
_LIMIT_LOCK = threading.Lock()

_NOT_WHOLE = "is not a whole PNG, JPEG or WebP image"
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error)
_TURNS = {  # by EXIF orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_JPEG_SCAN = b"\xff\xda"
_JPEG_END = re.compile(b"\xff\xd9")
_JPEG_MARKER = re.compile(b"\xff[^\x00]")
_RIFF_HEADER_BYTES = 12
_RIFF_CHUNK_HEADER = struct.Struct("<4sI")
_WEBP_PIXEL_CHUNKS = ([b"VP8 "], [b"VP8L"], [b"VP8X", b"ALPH", b"VP8 "])

# Pillow warns of each oddity in the EXIF that we drop. `catch_warnings` cannot be used in threads.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.TiffImagePlugin")


class BadPicture(Exception):
    """Its message goes on from the picture's name."""


def count_pixels(content: bytes) -> int:
    """Also checks that the file is whole, as far as that shows without decoding it. Raises `BadPicture`."""
    with _opened(content) as original:
        pixels = original.width * original.height
        if _looks_whole(original, content):
            return pixels
    if pixels > _QUICKLY_DECODED_PIXELS:
        raise BadPicture(_NOT_WHOLE)
    with _opened(content) as original:  # a wrong checksum or a missing last chunk may have cost no pixel
        original.load()
    return pixels


def for_screen(content: bytes) -> bytes:
    """Gives a WebP of at most `SCREEN_BYTES`. Raises `BadPicture`."""
    with _opened(content) as original:
        picture = _clean(original, SCREEN_PIXELS)
    while len(copy := _encoded(picture, "WEBP", quality=_SCREEN_QUALITY)) > SCREEN_BYTES:
        picture = _scaled(picture, int(max(picture.size) * _SHRINKING))
    return copy


def for_print(content: bytes) -> bytes:
    """Gives a JPEG, with white paper behind whatever is transparent. Raises `BadPicture`."""
    with _opened(content) as original:
        picture = _clean(original, PRINT_PIXELS)
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    copy = _encoded(paper, "JPEG", quality=_PRINT_QUALITY)
    return content if _is_jpeg_like(content, copy) else copy


def for_zip(content: bytes) -> bytes:
    """Keeps the format, since the file keeps its name. A copy of a copy is the same again. Raises `BadPicture`."""
    with _opened(content) as original:
        if original.format == "JPEG":
            return for_print(content)
        picture = _clean(original, PRINT_PIXELS)
        if original.format == "PNG":
            return _encoded(picture, "PNG")
        if picture.size == original.size and _is_bare_webp(content):
            return content
        return _encoded(picture, "WEBP", quality=_PRINT_QUALITY)


@contextmanager
def _opened(content: bytes) -> Iterator[ImageFile]:
    if content.startswith(b"\xff\xd8"):
        reader: type[ImageFile] = JpegImageFile
    elif content.startswith(b"RIFF"):
        reader = WebPImageFile
    else:
        reader = PngImageFile
    most = limits.JPEG_PIXELS if reader is JpegImageFile else limits.IMAGE_PIXELS
    too_large = BadPicture(f"has more than {most:,} pixels")
    try:
        with _pillows_limit_at_ours():
            original = reader(io.BytesIO(content))
        with original:
            if original.width * original.height > most:
                raise too_large
            yield original
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except _DAMAGE:
        raise BadPicture(_NOT_WHOLE) from None


@contextmanager
def _pillows_limit_at_ours() -> Iterator[None]:
    """Pillow's own would refuse a photo of 200 megapixels. It holds for the whole process, so it is put back."""
    with _LIMIT_LOCK:
        usual = Image.MAX_IMAGE_PIXELS
        Image.MAX_IMAGE_PIXELS = usual and max(usual, limits.JPEG_PIXELS)
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS = usual


def _looks_whole(original: ImageFile, content: bytes) -> bool:
    if original.format == "JPEG":
        assert original.fp
        pixels_start = original.fp.tell()  # a thumbnail before that has an end of its own
        return _JPEG_END.search(content, pixels_start) is not None
    try:
        original.verify()  # the checksums of a PNG; a WebP that is cut short does not open at all
    except _DAMAGE:
        return False
    return True


def _clean(original: ImageFile, long_side: int) -> Image.Image:
    """Gives an RGB or RGBA picture that fits that size, and has no metadata."""
    size = _fitted(original.size, long_side)
    original.draft(None, size)
    picture = _with_8_bit_channels(original).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    colours = _in_srgb(picture, original.info.get("icc_profile"))
    if picture.has_transparency_data and picture.getchannel("A").getextrema() != (255, 255):
        colours.putalpha(picture.getchannel("A"))
    if (turn := _turn_of(original)) is not None:
        colours = colours.transpose(turn)
    colours.info = {}  # Pillow would write some of it into the copy
    return colours


def _fitted(size: tuple[int, int], long_side: int) -> tuple[int, int]:
    width, height = size
    scale = min(1, long_side / max(size))
    return max(1, round(width * scale)), max(1, round(height * scale))


def _scaled(picture: Image.Image, long_side: int) -> Image.Image:
    return picture.resize(_fitted(picture.size, long_side), Image.Resampling.LANCZOS)


def _with_8_bit_channels(original: Image.Image) -> Image.Image:
    """A palette, or a colour that stands for transparency, would not survive scaling."""
    original.load()
    if original.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        levels = original.convert("I")
        grey = levels.point([level >> 8 for level in range(1 << 16)], "L")
        if (clear := grey.info.pop("transparency", None)) is not None:
            grey.putalpha(levels.point([0 if level == clear else 255 for level in range(1 << 16)], "L"))
        return grey
    if original.mode in ("1", "L", "LA"):
        mode = "LA" if original.has_transparency_data else "L"
    elif original.mode == "CMYK":
        mode = "CMYK"
    else:
        mode = "RGBA" if original.has_transparency_data else "RGB"
    return original if original.mode == mode else original.convert(mode)


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A copy has no profile, so it must be in the colours that every screen assumes. This leaves out any alpha."""
    colours = picture.convert(picture.mode.removesuffix("A"))
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # a browser also ignores a profile that is damaged or does not fit
            srgb = ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, io.BytesIO(profile), srgb, outputMode="RGB") or colours
    return colours.convert("RGB")


def _turn_of(original: Image.Image) -> Image.Transpose | None:
    """`ImageOps.exif_transpose` also rewrites the EXIF, and fails on whatever is odd in it."""
    with suppress(*_DAMAGE):
        return _TURNS.get(original.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _encoded(picture: Image.Image, kind: str, **options: int) -> bytes:
    content = io.BytesIO()
    picture.save(content, kind, **options)
    return content.getvalue()


def _is_jpeg_like(content: bytes, copy: bytes) -> bool:
    """Says whether it has the very header of our copy, and then only pixels. Encoding it again would only blur it."""
    header = copy[: copy.index(_JPEG_SCAN) + len(_JPEG_SCAN)]
    if not content.startswith(header):
        return False
    next_marker = _JPEG_MARKER.search(content, len(header))
    return next_marker is not None and next_marker.end() == len(content)


def _is_bare_webp(content: bytes) -> bool:
    """Says whether it has only the chunks that hold pixels, and nothing after them."""
    chunks: list[bytes] = []
    position = _RIFF_HEADER_BYTES
    while position + _RIFF_CHUNK_HEADER.size <= len(content) and chunks not in _WEBP_PIXEL_CHUNKS:
        name, size = _RIFF_CHUNK_HEADER.unpack_from(content, position)
        chunks.append(name)
        position += _RIFF_CHUNK_HEADER.size + size + size % 2
    return chunks in _WEBP_PIXEL_CHUNKS and position == len(content)
