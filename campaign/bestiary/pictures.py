"""Preparing an uploaded picture for storage and display."""

from io import BytesIO

from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from campaign.words.refusals import Refusal
from sanity_rules.errors import RuleError

MAX_MEGABYTES = 25
MAX_MEGAPIXELS = 64
LONGEST_SIDE = 1200
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")


def prepare(data: bytes) -> bytes:
    """A small, upright WebP that holds only pixels: a title or a place could give a secret away."""
    if len(data) > MAX_MEGABYTES * 2**20:
        raise Refusal(_("A picture can be %(limit)s MB at most.") % {"limit": MAX_MEGABYTES})
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise _too_many_pixels()
            if _is_prepared(image, data):
                image.load()
                return data
            return _redrawn(image)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except RuleError:
        raise
    except (OSError, ValueError, SyntaxError):  # Pillow raises all three for a damaged file.
        raise Refusal(
            _(
                "That is not a picture that Brink can read. "
                "Use a whole JPEG, PNG, WebP, GIF or AVIF."
            )
        ) from None


def _too_many_pixels() -> Refusal:
    return Refusal(
        _("A picture can have %(limit)s million pixels at most.") % {"limit": MAX_MEGAPIXELS}
    )


def _is_prepared(image: Image.Image, data: bytes) -> bool:
    """Such a picture is kept as it is, or each move between servers would lose quality."""
    is_plain = not {"exif", "xmp"} & image.info.keys() and getattr(image, "n_frames", 1) == 1
    is_small = max(image.size) <= LONGEST_SIDE and len(data) <= 2**20
    return image.format == "WEBP" and is_plain and is_small


def _redrawn(image: Image.Image) -> bytes:
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # a JPEG is then decoded small
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":  # Pillow would clip it to white
        image = image.point(lambda grey: grey / 256)
    small = image.convert("RGBA" if image.has_transparency_data else "RGB")
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    saved = BytesIO()
    small.save(saved, "WEBP", quality=82)
    return saved.getvalue()
