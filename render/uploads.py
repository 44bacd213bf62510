"""Takes in a picture that someone uploaded, and makes it fit to lie under a map."""

import hashlib
import math
import struct
from contextlib import closing
from io import BytesIO

from msgspec import Struct
from PIL import ExifTags, Image, ImageMath, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from render.canvas.cache import GROUNDS
from render.canvas.palette import PAPER

PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif")
MAX_PICTURE_BYTES = 25 * 2**20
MOST_MEGAPIXELS = {"JPEG": 80, "PNG": 36, "GIF": 36, "WEBP": 17}
"""Only these decoders are tried. A plain JPEG can be shrunk as it is read; a WebP takes 14 bytes a pixel."""
MOST_COEFFICIENTS = 150 * 10**6
"""Bytes. A JPEG in several scans is held whole as it is read, at two bytes a sample."""
MOST_SCANS = 100
"""Each is a pass over the whole picture. Programs write about ten."""
SHORTEST_SIDE = 16
MOST_OBLONG = 10
KEPT_SIDE, KEPT_PIXELS = 3200, 6_000_000
STRIP = 64
START_OF_SCAN = b"\xff\xda"

# By the EXIF orientation.
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
# Where a kind of file has its mark, the marks, and its name.
_OTHER_KINDS = (
    (0, (b"%PDF",), "a PDF"),
    (4, (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1"), "a HEIC photo"),
    (4, (b"ftypavi",), "an AVIF picture"),
    (0, (b"II*\0", b"MM\0*"), "a TIFF picture"),
)
_OUR_MARKS = (b"\xff\xd8", b"\x89PNG", b"GIF8")
_DAMAGED = "That picture is damaged or cut short. Save it again, as a JPEG or PNG, and upload that."


class PictureError(ValueError):
    """Its message is for whoever sent the file."""


class Backdrop(Struct, frozen=True):
    data: bytes
    """An upright JPEG or PNG with no metadata and no transparency."""
    digest: str
    width: int
    height: int


def intake(data: bytes) -> Backdrop:
    if len(data) > MAX_PICTURE_BYTES:
        raise PictureError(f"That file is over {MAX_PICTURE_BYTES >> 20} MB. Save it smaller, as a JPEG.")
    picture = _read(data)
    picture.info.clear()
    output = BytesIO()
    # A drawing in a few flat colours stays crisp. Grey photographs have few colours too, but over a hundred.
    if picture.getcolors(100):
        picture.save(output, "PNG", compress_level=3)
    else:
        picture.save(output, "JPEG", quality=88, subsampling=0)
    return Backdrop(output.getvalue(), hashlib.sha256(output.getbuffer()).hexdigest(), *picture.size)


def _read(data: bytes) -> Image.Image:
    try:
        # Only closing it frees its pixels.
        with closing(Image.open(BytesIO(data), formats=list(MOST_MEGAPIXELS))) as source:
            _check_size(source)
            if isinstance(source, JpegImageFile):
                _check_scans(source, data)
            picture = _shrunk(source)
            turn = _UPRIGHT.get(source.getexif().get(ExifTags.Base.Orientation, 1))
    except PictureError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise PictureError(f"That picture is over {MOST_MEGAPIXELS['JPEG']} megapixels. Save it smaller.") from None
    except UnidentifiedImageError:
        raise PictureError(_why_unknown(data)) from None
    except (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error):
        raise PictureError(_DAMAGED) from None
    return picture if turn is None else picture.transpose(turn)


def _why_unknown(data: bytes) -> str:
    for start, marks, name in _OTHER_KINDS:
        if data.startswith(marks, start):
            return f"That is {name}, which I can't read. Save it as a JPEG, or take a screenshot, and upload that."
    if data.startswith(_OUR_MARKS) or data.startswith(b"WEBP", 8):
        return _DAMAGED
    return "That file is not a picture that I can read. Upload a JPEG, PNG, WebP or GIF."


def _check_size(source: Image.Image) -> None:
    # Phones write MPO, which is a JPEG with more pictures after it.
    kind = "JPEG" if source.format == "MPO" else str(source.format)
    short, long = sorted(source.size)
    its_size = f"That picture is {source.width} by {source.height} pixels"
    if short * long > MOST_MEGAPIXELS[kind] * 1e6:
        raise PictureError(f"{its_size}, and a {kind} may have {MOST_MEGAPIXELS[kind]} megapixels. Save it smaller.")
    if short < SHORTEST_SIDE:
        raise PictureError(f"{its_size}, and a map needs at least {SHORTEST_SIDE} each way.")
    if long > short * MOST_OBLONG:
        raise PictureError(f"{its_size}, and a map may be {MOST_OBLONG} times as long as it is wide. Crop it.")


def _check_scans(source: JpegImageFile, data: bytes) -> None:
    # Opening it has read to the end of the first scan's header, whose length tells how many channels that scan holds.
    channels, end = len(source.layer), source.fp.tell() if source.fp else 0
    header = struct.pack(">2sHB", START_OF_SCAN, 6 + 2 * channels, channels)
    if data.startswith(header, end - 8 - 2 * channels) and not source.info.get("progressive"):
        return
    shares = [across * down for _, across, down, _ in source.layer]
    most = MOST_COEFFICIENTS / 2 / (sum(shares) / max(1, *shares))
    if source.width * source.height > most:
        raise PictureError(
            f"That picture is {source.width} by {source.height} pixels, and a progressive JPEG like it may have "
            f"{most / 1e6:.0f} megapixels. Save it smaller, or without the progressive option."
        )
    if data.count(START_OF_SCAN, end) > MOST_SCANS + len(data) // 2**15:
        raise PictureError(f"That JPEG has over {MOST_SCANS} scans. Save it again, without the progressive option.")


def _shrunk(source: Image.Image) -> Image.Image:
    """Strip by strip, so that there is never a second copy at full size."""
    share = min(1, KEPT_SIDE / max(source.size), math.sqrt(KEPT_PIXELS / (source.width * source.height)))
    width, height = int(source.width * share), int(source.height * share)
    # A JPEG halves for nothing, which is worth a somewhat smaller picture.
    source.draft(None, (width * 3 // 4, height * 3 // 4))
    width, height = min(width, source.width), min(height, source.height)
    # It borrows the memory of land that can be drawn again, and its decoder's is free before the copy is begun.
    GROUNDS.make_room(4 * source.width * source.height)
    source.load()
    picture, step = Image.new("RGB", (width, height)), source.height / height
    for row in range(0, height, STRIP):
        rows = min(STRIP, height - row)
        top, bottom = max(0, int((row - 3) * step)), min(source.height, math.ceil((row + rows + 3) * step))
        strip = _flattened(source.crop((0, top, source.width, bottom)))
        box = (0, row * step - top, source.width, min(strip.height, (row + rows) * step - top))
        picture.paste(strip.resize((width, rows), Image.Resampling.BICUBIC, box), (0, row))
    return picture


def _flattened(strip: Image.Image) -> Image.Image:
    if strip.mode.startswith("I"):
        # Converting 16 bits to 8 would clip them, and leave a white page.
        clear, deep = strip.info.get("transparency", -1), strip.convert("I")
        strip = ImageMath.lambda_eval(lambda given: (given["deep"] >> 8) | (given["deep"] == clear) * 255, deep=deep)
        strip.info.clear()
    if not strip.has_transparency_data:
        return strip.convert("RGB")
    ground, strip = Image.new("RGB", strip.size, PAPER), strip.convert("RGBA")
    ground.paste(strip, mask=strip)
    return ground
