"""Draw resources/icons/. Its output is committed.

The icon is a medieval "T and O" map: Asia above Europe and Africa, inside the ring of the ocean.
The waters that part them make the T of Territoires, with a compass rose where they meet.

    pip install pillow
    python packaging/draw_icon.py
"""

from pathlib import Path

from PIL import Image, ImageOps
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

OUTPUT = Path(__file__).resolve().parent.parent / "resources" / "icons"
WINDOWS_SIZES = (16, 24, 32, 48, 64, 128, 256)
MAC_SIZES = (32, 64, 128, 256, 512, 1024)

# Four units are one pixel at 16 px, and the shores keep close to that grid.
SVG = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
  <defs>
    <linearGradient id="gold" x1="0" y1="0" x2="0" y2="1">
      <stop offset="0" stop-color="#f6d685"/><stop offset="1" stop-color="#bd8526"/>
    </linearGradient>
    <radialGradient id="sea">
      <stop offset="0" stop-color="#255c6b"/><stop offset="1" stop-color="#102c3b"/>
    </radialGradient>
    <radialGradient id="asia" r=".6">
      <stop offset="0" stop-color="#ecc2a4"/><stop offset="1" stop-color="#d28c6c"/>
    </radialGradient>
    <radialGradient id="europe" r=".7">
      <stop offset="0" stop-color="#ccd5a2"/><stop offset="1" stop-color="#97ad6a"/>
    </radialGradient>
    <radialGradient id="africa" r=".7">
      <stop offset="0" stop-color="#f5dda0"/><stop offset="1" stop-color="#dfb259"/>
    </radialGradient>
  </defs>
  <circle cx="32" cy="32" r="31.5" fill="url(#gold)"/>
  <circle cx="32" cy="32" r="28.4" fill="url(#sea)"/>
  <g stroke="#7ab0a2" stroke-opacity=".45" stroke-width="2.6" stroke-linejoin="round">
{shores}
  </g>
{lands}
{rose}</svg>
"""
ROSE = """\
  <g transform="translate(32 28)">
    <path fill="#c4644a" stroke="#102c3b" stroke-width=".9" stroke-linejoin="round"
      d="M0-3.4 6.6-6.6 3.4 0 6.6 6.6 0 3.4-6.6 6.6-3.4 0-6.6-6.6Z"/>
    <path fill="#f4ead2" stroke="#102c3b" stroke-width="1.8" stroke-linejoin="round"
      d="M0-15 2.8-2.8 16 0 2.8 2.8 0 18-2.8 2.8-16 0-2.8-2.8Z"/>
    <path fill="#f4ead2" d="M0-15 2.8-2.8 16 0 2.8 2.8 0 18-2.8 2.8-16 0-2.8-2.8Z"/>
    <path fill="#d19c38" d="M0 0V-15L2.8-2.8ZM0 0H16L2.8 2.8ZM0 0V18L-2.8 2.8ZM0 0H-16L-2.8-2.8Z"/>
  </g>
"""
LANDS = {
    "asia": "M9.6 22.2A24.5 24.5 0 0 1 54.4 22.2Q55.2 24.6 52.6 24.6C49 24.6 47.5 23.4 44 23.6"
    "S37 24.8 32 24.2 24 23.2 20 23.8 14 24.6 11.4 24.6Q8.8 24.6 9.6 22.2Z",
    "europe": "M7.6 34.2Q7.4 32 9.8 32C14 32 16 31 19.5 31.4S23 32 25.4 32Q28.4 32 28.2"
    " 35C28 38 27 40 27.4 43.5S28.4 50 28.2 53.6Q28 56.4 25.4 55.6"
    "A24.5 24.5 0 0 1 7.6 34.2Z",
    "africa": "M56.4 34.2Q56.6 32 54.2 32C50 32 48 31 44.5 31.4S41 32 38.6 32Q35.6 32"
    " 35.7 35C35.8 38 35 40 35.4 43.5S36.2 50 36 53.6Q36 56.4 38.6 55.6"
    "A24.5 24.5 0 0 0 56.4 34.2Z",
}


def drawing(rose: str) -> str:
    shores = "\n".join(f'    <path d="{d}"/>' for d in LANDS.values())
    lands = "\n".join(f'  <path fill="url(#{name})" d="{d}"/>' for name, d in LANDS.items())
    return SVG.format(shores=shores, lands=lands, rose=rose)


def render(size: int, margin: float = 0) -> Image.Image:
    """Render each size from the vectors, which is crisper than shrinking a large picture."""
    inner = size - 2 * round(size * margin)
    image = QImage(inner, inner, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        # At the smallest sizes the rose would only blur the T.
        QSvgRenderer(drawing(ROSE if size >= 32 else "").encode()).render(painter)
    disc = Image.frombytes("RGBA", (inner, inner), bytes(image.constBits()))
    return ImageOps.expand(disc, (size - inner) // 2)


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    svg = OUTPUT / "territoires.svg"
    svg.write_text(drawing(ROSE), encoding="utf-8")

    render(256).save(svg.with_suffix(".png"), optimize=True)
    # A tablet cuts its own shape out of this one.
    square = Image.new("RGBA", (512, 512), "#10222b")
    square.alpha_composite(render(512, margin=0.1))
    square.convert("RGB").quantize().save(
        Path(__file__).with_name("web") / "icon.png", optimize=True
    )
    *smaller, largest = (render(size) for size in WINDOWS_SIZES)
    sizes = [(size, size) for size in WINDOWS_SIZES]
    largest.save(svg.with_suffix(".ico"), sizes=sizes, append_images=smaller)
    # Icons in the Dock leave a margin.
    *smaller, largest = (render(size, margin=0.08) for size in MAC_SIZES)
    largest.save(svg.with_suffix(".icns"), append_images=smaller)


if __name__ == "__main__":
    main()
