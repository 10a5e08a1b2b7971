"""QR codes for links."""

from django.utils.safestring import SafeString, mark_safe

QUIET_ZONE = 4


def qr_svg(link: str) -> SafeString:
    """Black on its own white ground, which is what cameras need on a dark page too."""
    import segno

    code = segno.make_qr(link, error="m")
    drawing = code.svg_inline(
        dark="#000", light="#fff", border=QUIET_ZONE, omitsize=True, svgclass=None, lineclass=None
    )
    return mark_safe(drawing)
