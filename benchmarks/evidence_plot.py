"""The calibration plot as SVG; Plotly would need a browser to write an image."""

from disambig.algorithms.evidence.bags import Array
from disambig.export.colours import BLUE, VERMILION

_LEFT, _TOP, _SIDE = 70, 20, 360


def _at(stated: float, true: float) -> tuple[int, int]:
    return round(_LEFT + stated * _SIDE), round(_TOP + (1 - true) * _SIDE)


def _line(points: list[tuple[int, int]], style: str) -> str:
    return f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}" fill="none" {style}/>'


def _text(x: int, y: int, text: str, style: str = 'text-anchor="middle"') -> str:
    return f'<text x="{x}" y="{y}" {style}>{text}</text>'


def calibration_svg(curves: dict[str, Array]) -> str:
    """Each curve's first two rows are stated probabilities and the shares that were true."""
    parts = ['<rect width="100%" height="100%" fill="white"/>']
    for tick in (0, 0.25, 0.5, 0.75, 1):
        parts += [
            _line([_at(tick, 0), _at(tick, 1)], 'stroke="#e4e4e4"'),
            _line([_at(0, tick), _at(1, tick)], 'stroke="#e4e4e4"'),
            _text(_at(tick, 0)[0], _TOP + _SIDE + 18, f"{tick:.0%}"),
            _text(_LEFT - 6, _at(0, tick)[1] + 4, f"{tick:.0%}", 'text-anchor="end"'),
        ]
    parts.append(_line([_at(0, 0), _at(1, 1)], 'stroke="#777" stroke-dasharray="4"'))
    for row, (colour, label) in enumerate(zip((BLUE, VERMILION), curves, strict=True)):
        points = list(map(_at, curves[label][0], curves[label][1]))
        parts.append(_line(points, f'stroke="{colour}" stroke-width="2"'))
        parts += [f'<circle cx="{x}" cy="{y}" r="3.5" fill="{colour}"/>' for x, y in points]
        parts.append(_text(_LEFT + 10, _TOP + 22 + 20 * row, label, f'fill="{colour}"'))
    parts.append(_text(_LEFT + _SIDE // 2, _TOP + _SIDE + 42, "Stated probability"))
    turned = 'text-anchor="middle" transform="rotate(-90)"'
    parts.append(_text(-_TOP - _SIDE // 2, 20, "Share that was true", turned))
    size = 'width="460" height="435" font-family="sans-serif" font-size="13"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *parts, "</svg>\n"])
