"""Cutting a small picture of a fixed shape from a photo. It is slow, so it is done in a job."""

from dataclasses import dataclass
from io import BytesIO
from typing import Annotated

from PIL import Image

from sanity_rules.bounds import Between

Size = tuple[int, int]


@dataclass(frozen=True)
class Crop:
    """In per cent. `across` and `down` are shares of the room to move, as in `object-position`."""

    across: Annotated[int, Between(0, 100)] = 50
    down: Annotated[int, Between(0, 100)] = 50
    zoom: Annotated[int, Between(100, 400)] = 100

    def box(self, photo: Size, shape: Size) -> tuple[float, float, float, float]:
        scale = min(photo[0] / shape[0], photo[1] / shape[1]) * 100 / self.zoom
        width, height = min(shape[0] * scale, photo[0]), min(shape[1] * scale, photo[1])
        left, top = (photo[0] - width) * self.across / 100, (photo[1] - height) * self.down / 100
        return left, top, min(left + width, photo[0]), min(top + height, photo[1])


@dataclass(frozen=True)
class Cropped:
    photo: bytes  # as `pictures.prepare` made it
    crop: Crop
    content: bytes


def first_crop(photo: Size, shape: Size) -> Crop:
    """A face is usually in the upper middle of an upright photo, and does not fill it."""
    is_upright, is_face = photo[1] > photo[0] * 1.15, shape[0] == shape[1]
    return Crop(down=20, zoom=120) if is_upright and is_face else Crop(down=40)


def cut(photo: bytes, shape: Size, crop: Crop | None = None) -> Cropped:
    with Image.open(BytesIO(photo), formats=["WEBP"]) as image:
        crop = crop or first_crop(image.size, shape)
        small = image.resize(shape, Image.Resampling.LANCZOS, crop.box(image.size, shape))
    saved = BytesIO()
    small.save(saved, "WEBP", quality=75)
    return Cropped(photo, crop, saved.getvalue())
