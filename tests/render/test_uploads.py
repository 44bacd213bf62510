import struct
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image, ImageOps

import render
from render.canvas.palette import PAPER

RED, GREEN, BLUE, GREY = (220, 30, 30), (30, 180, 60), (30, 40, 220), (128, 128, 128)


def quartered(size=(120, 80)):
    picture = Image.new("RGB", (2, 2))
    picture.putdata([RED, GREEN, BLUE, GREY])
    return picture.resize(size, Image.Resampling.NEAREST)


def saved(picture, kind, **options):
    picture.save(output := BytesIO(), kind, **options)
    return output.getvalue()


def opened(data):
    return Image.open(BytesIO(data)).convert("RGB")


def quarters(picture):
    spots = [(picture.width * x // 4, picture.height * y // 4) for y in (1, 3) for x in (1, 3)]
    return [level for spot in spots for level in picture.convert("RGB").getpixel(spot)]


def claiming(width, height):
    """A PNG's header with no pixels to match, so that decoding it would fail in another way."""
    data, header = saved(quartered(), "PNG"), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_comes_out_upright_and_says_nothing_of_where_it_was_taken(kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = orientation, "secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "secret"
    data = saved(quartered(), kind, exif=exif, comment="secret", icc_profile=b"secret", xmp=b"secret")
    backdrop, upright = render.intake(data), ImageOps.exif_transpose(Image.open(BytesIO(data)))
    assert (backdrop.width, backdrop.height) == upright.size == opened(backdrop.data).size
    assert quarters(opened(backdrop.data)) == pytest.approx(quarters(upright), abs=6)
    assert b"secret" not in backdrop.data
    assert not {"exif", "icc_profile", "comment", "xmp"} & set(Image.open(BytesIO(backdrop.data)).info)


MORE_FRAMES = {"save_all": True, "append_images": [Image.new("RGB", (120, 80))]}


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("CMYK", "JPEG", {}),
        ("L", "JPEG", {}),
        ("RGB", "JPEG", {"progressive": True}),
        ("RGB", "MPO", MORE_FRAMES),
        ("RGB", "GIF", MORE_FRAMES),
        ("RGB", "PNG", MORE_FRAMES),
        ("RGB", "WEBP", MORE_FRAMES),
        ("1", "PNG", {}),
        ("LA", "PNG", {}),
        ("P", "PNG", {}),
    ],
)
def test_every_usual_kind_of_file_keeps_its_look(mode, kind, options):
    picture = quartered().convert(mode, dither=Image.Dither.NONE)
    kept = opened(render.intake(saved(picture, kind, **options)).data)
    assert quarters(kept) == pytest.approx(quarters(picture), abs=8)


def test_a_sixteen_bit_scan_keeps_its_greys():
    assert opened(render.intake(saved(Image.new("I;16", (40, 40), 0x4000), "PNG")).data).getpixel((9, 9)) == (64,) * 3


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("RGBA", "PNG", {}),
        ("RGBA", "WEBP", {}),
        ("LA", "PNG", {}),
        ("P", "PNG", {"transparency": 0}),
        ("P", "GIF", {"transparency": 0}),
        ("I;16", "PNG", {"transparency": 0}),
    ],
)
def test_what_is_transparent_becomes_light(mode, kind, options):
    kept = opened(render.intake(saved(Image.new(mode, (40, 40)), kind, **options)).data)
    assert kept.getpixel((9, 9)) == pytest.approx(PAPER, abs=24)


def test_a_fifty_megapixel_photo_is_scaled_down():
    backdrop = render.intake(saved(Image.new("L", (8160, 6144), 90), "JPEG"))
    assert 3e6 < backdrop.width * backdrop.height <= 6e6
    assert backdrop.width / backdrop.height == pytest.approx(8160 / 6144, abs=0.01)


def test_scaling_in_strips_leaves_no_seams():
    noise = Image.frombytes("L", (3500, 400), Random(1).randbytes(3500 * 400)).point(lambda level: 100 + level // 4)
    kept = opened(render.intake(saved(noise, "PNG", compress_level=0)).data).convert("L")
    whole = noise.resize(kept.size, Image.Resampling.BICUBIC)
    column = (7, 0, 8, kept.height)
    assert list(kept.crop(column).tobytes()) == pytest.approx(list(whole.crop(column).tobytes()), abs=1)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a picture"),
        (saved(quartered(), "BMP"), "not a picture"),
        (saved(quartered(), "TIFF"), "TIFF.*JPEG"),
        (b"%PDF-1.7\n", "PDF.*JPEG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC.*JPEG"),
        (claiming(7000, 7000), "7000 by 7000.*36 megapixels"),
        (claiming(60000, 60000), "megapixels"),
        (claiming(9000, 100), "10 times as long"),
        (claiming(8, 8), "at least 16"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, words):
    with pytest.raises(render.PictureError, match=words):
        render.intake(data)


def test_too_many_bytes_are_refused():
    with pytest.raises(render.PictureError, match="over 25 MB"):
        render.intake(saved(quartered(), "PNG").ljust(render.MAX_PICTURE_BYTES + 1))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_file_cut_short_is_refused(kind):
    data = saved(Image.frombytes("RGB", (64, 64), Random(1).randbytes(64 * 64 * 3)), kind)
    for length in (20, len(data) // 2, len(data) - 200):
        with pytest.raises(render.PictureError, match="cut short"):
            render.intake(data[:length])


def jpeg_claiming(size, **how):
    """A small file whose header gives this size."""
    Image.new("RGB", (64, 64)).save(output := BytesIO(), "JPEG", **how)
    return output.getvalue().replace(b"\x08\x00\x40\x00\x40", b"\x08" + size.to_bytes(2) * 2, 1)


@pytest.mark.parametrize(("size", "subsampling", "most"), [(8944, "4:2:0", 50), (5100, "4:4:4", 25)])
def test_a_progressive_jpeg_is_judged_by_what_it_costs_to_decode(size, subsampling, most):
    with pytest.raises(render.PictureError, match=f"progressive JPEG like it may have {most} megapixels"):
        render.intake(jpeg_claiming(size, progressive=True, subsampling=subsampling))


def test_so_is_a_jpeg_with_a_scan_for_each_channel():
    data = jpeg_claiming(8944)
    start = data.index(b"\xff\xda")
    with pytest.raises(render.PictureError, match="may have 50 megapixels"):
        render.intake(data[:start] + b"\xff\xda\x00\x08\x01\x01\x00\x00\x3f\x00" + data[start + 14 :])


def test_a_jpeg_with_hundreds_of_scans_is_refused_and_an_ordinary_progressive_one_is_not():
    data = jpeg_claiming(64, progressive=True)
    assert render.intake(data).width == 64
    last_scan = data[data.rindex(b"\xff\xda") : -2]
    with pytest.raises(render.PictureError, match="over 100 scans"):
        render.intake(data[:-2] + last_scan * 200 + data[-2:])
