"""Writes PNG files."""

import struct
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import chain

from isal import isal_zlib
from PIL import Image, ImageChops

from render.canvas.canvas import STRIP
from render.canvas.palette import INKS, LAND_INKS, PANEL, PAPER, PARCHMENT, WHITE, Colour, ramp

SAMPLE_EVERY = 7
HEAVIEST = 300_000
UP_FILTER = 2
OPENING = 16
SIGNATURE = b"\x89PNG\r\n\x1a\n"


def encode(picture: Image.Image, *, hexed: bool) -> bytes:
    """ISA-L packs a map five times as fast as Pillow does. One that comes out too heavy is packed harder."""
    is_photo = picture.mode == "RGB"
    picture = with_palette(picture)
    packed = _packed(_rows(picture, top, hexed or is_photo) for top in range(0, picture.height, STRIP))
    if len(packed) > HEAVIEST - 1000 and not is_photo:
        return _packed_harder(picture, len(packed))
    header = struct.pack(">IIBBBBB", *picture.size, 8, 3, 0, 0, 0)
    chunks = (b"IHDR", header), (b"PLTE", bytes(picture.getpalette() or ())), (b"IDAT", packed), (b"IEND", b"")
    return SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
        for kind, data in chunks
    )


def _packed(strips: Iterator[bytes]) -> bytes:
    """The first bytes are flushed alone. ISA-L's fast loop, if it is the one to begin, hashes its own address, and
    about one picture in 5,000 then packs to other bytes than the last time."""
    packer, first = isal_zlib.compressobj(2), next(strips)
    opening = packer.compress(first[:OPENING]) + packer.flush(isal_zlib.Z_SYNC_FLUSH)
    return b"".join([opening, *map(packer.compress, chain([first[OPENING:]], strips)), packer.flush()])


def _rows(picture: Image.Image, top: int, is_plain: bool) -> bytes:
    """Each row begins with its filter. Hexes repeat along a row; most else is like the row above."""
    width, bottom = picture.width, min(top + STRIP, picture.height)
    rows = picture.crop((-1, top, width, bottom))
    if not is_plain:
        rows = ImageChops.subtract_modulo(rows, picture.crop((-1, top - 1, width, bottom - 1)))
        rows.paste(UP_FILTER, (0, 0, 1, rows.height))
    return rows.tobytes()


def _packed_harder(picture: Image.Image, size: int) -> bytes:
    """With the least effort that is likely to do, and then with more if that might."""
    for effort in (4, 7) if size < 1.12 * HEAVIEST else (5, 7):
        picture.save(output := BytesIO(), "PNG", compress_level=effort)
        if not HEAVIEST < output.tell() < 1.15 * HEAVIEST:
            break
    return output.getvalue()


def with_palette(picture: Image.Image) -> Image.Image:
    """A picture in full colour gets one from a sample of itself. The last index is left unused."""
    if picture.mode == "P":
        return picture
    fixed = [PANEL, PAPER, PARCHMENT, *ramp(PANEL, WHITE, 5), *INKS.values(), *LAND_INKS.values()]
    spare = (255 - len(fixed)) // 2
    # An octree keeps rare colours, such as a map's roads, and a median cut follows gentle shading.
    rare = _found(picture, SAMPLE_EVERY, spare, Image.Quantize.FASTOCTREE)
    gentle = _found(picture, 4 * SAMPLE_EVERY, spare, Image.Quantize.MEDIANCUT)
    palette = Image.new("P", (1, 1))
    palette.putpalette(list(chain.from_iterable(dict.fromkeys([*fixed, *rare, *gentle]))))
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def _found(picture: Image.Image, every: int, count: int, method: Image.Quantize) -> Iterable[Colour]:
    sample = picture.resize((picture.width // every, picture.height // every), Image.Resampling.NEAREST)
    levels = (sample.quantize(count, method).getpalette() or [])[: 3 * count]
    return zip(levels[::3], levels[1::3], levels[2::3], strict=True)
