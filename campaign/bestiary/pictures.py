"""Preparing an uploaded picture for storage and display."""

from importlib.util import find_spec
from io import BytesIO
from math import ceil

from django.utils.translation import gettext as _
from PIL import Image, ImageOps, JpegImagePlugin

from campaign.uploads import MEGABYTE
from campaign.words.refusals import Refusal
from sanity_rules.errors import RuleError

MAX_MEGABYTES = 25
LONGEST_SIDE = 1200
# Each format, with the millions of pixels that its decoder can hold in under 200 MB.
MAX_MEGAPIXELS = {"JPEG": 64, "PNG": 16, "WEBP": 9, "GIF": 9, "AVIF": 9, "BMP": 16}
# A JPEG is decoded straight to a small size, but a progressive one is first held whole.
MAX_PROGRESSIVE_MEGAPIXELS = 16
MAX_SUBSAMPLED_PROGRESSIVE_MEGAPIXELS = 51
SUBSAMPLED = 2  # Pillow's number for 4:2:0, as cameras write it
MAX_DEEP_HEIF_MEGAPIXELS = 13  # with transparency, or over 8 bits a colour
MEDIA_TYPES = ["image/jpeg", "image/png", "image/webp", "image/gif", "image/avif"]

if find_spec("pillow_heif"):  # It is installed wherever it has a wheel.
    from pillow_heif import open_heif, register_heif_opener

    register_heif_opener()
    MAX_MEGAPIXELS["HEIF"] = 25
    MEDIA_TYPES += ["image/heic", "image/heif"]


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * MEGABYTE:
        raise Refusal(_("A picture can be %(limit)s MB at most.") % {"limit": MAX_MEGABYTES})


def prepare(data: bytes, side: int = LONGEST_SIDE) -> bytes:
    """A small, upright WebP that holds only pixels: a title or a place could give a secret away."""
    check_size(len(data))
    try:
        with Image.open(BytesIO(data), formats=list(MAX_MEGAPIXELS)) as image:
            if image.width * image.height > (limit := _max_megapixels(image)) * 10**6:
                raise _too_many_pixels(limit)
            if _is_prepared(image, data, side):
                image.load()
                return data
            return _redrawn(_reduced_heif(data, side) if image.format == "HEIF" else image, side)
    except Image.DecompressionBombError:
        raise _too_many_pixels(max(MAX_MEGAPIXELS.values())) from None
    except RuleError:
        raise
    except Exception as error:  # The decoders have no one error for a damaged file.
        raise Refusal(
            _(
                "That is not a picture that Brink can read. "
                "Use a whole JPEG, PNG, WebP, GIF or AVIF."
            )
        ) from error


def _max_megapixels(image: Image.Image) -> int:
    if image.format == "HEIF" and (image.mode != "RGB" or image.info["bit_depth"] > 8):
        return MAX_DEEP_HEIF_MEGAPIXELS
    if not isinstance(image, JpegImagePlugin.JpegImageFile):
        return MAX_MEGAPIXELS[str(image.format)]
    if not image.info.get("progressive"):
        return MAX_MEGAPIXELS["JPEG"]
    if JpegImagePlugin.get_sampling(image) == SUBSAMPLED:
        return MAX_SUBSAMPLED_PROGRESSIVE_MEGAPIXELS
    return MAX_PROGRESSIVE_MEGAPIXELS


def _too_many_pixels(limit: int) -> Refusal:
    message = _(
        "A picture of this kind can have %(limit)s million pixels at most. Shrink it first."
    )
    return Refusal(message % {"limit": limit})


def _is_prepared(image: Image.Image, data: bytes, side: int) -> bool:
    """Such a picture is kept as it is, or each move between servers would lose quality."""
    max_bytes = MEGABYTE * (side / LONGEST_SIDE) ** 2
    if image.format != "WEBP" or max(image.size) > side or len(data) > max_bytes:
        return False
    return not {"exif", "xmp"} & image.info.keys() and getattr(image, "n_frames", 1) == 1


def _reduced_heif(data: bytes, side: int) -> Image.Image:
    """Shrunk a strip at a time, since Pillow's copy of the whole would take 100 MB more."""
    heif = open_heif(data)
    pixels, mode, stride = memoryview(heif.data), heif.mode, heif.stride
    width, height = heif.size
    factor = max(1, max(width, height) // (2 * side))
    small, rows = Image.new(mode, (ceil(width / factor), ceil(height / factor))), 64 * factor
    for top in range(0, height, rows):
        size = width, min(rows, height - top)
        strip = Image.frombytes(mode, size, pixels[top * stride :], "raw", mode, stride)
        small.paste(strip.reduce(factor), (0, top // factor))
    return small


def _redrawn(image: Image.Image, side: int) -> bytes:
    """It is shrunk as early as possible, since every other step makes a copy."""
    scale = side / max(image.size)
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    if image.mode == "I;16":  # Pillow would clip it to white
        image = image.point(lambda grey: grey / 256)
    if image.mode != (mode := "RGBA" if image.has_transparency_data else "RGB"):
        image = image.convert(mode)
    image.thumbnail((side, side))
    saved = BytesIO()
    ImageOps.exif_transpose(image).save(saved, "WEBP", quality=82)
    return saved.getvalue()
