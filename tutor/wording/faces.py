"""The faces that players go by, each put together from a hairstyle, a skin, a shirt and perhaps one thing more."""

from collections.abc import Mapping

_PALE, _PEACH, _TAN, _BROWN = "#ffe6cf", "#ffd2a6", "#e8b07c", "#b97c50"
_BLACK, _CHESTNUT, _GINGER, _FAIR = "#3b3147", "#7a4a33", "#e0762f", "#f4c752"

_FRINGE = "M15 30q0-19 17-19t17 19q-3-2-4-7H19q-1 5-4 7z"
_PARTED = "M15 31q0-20 17-20t17 20q-11-2-17-11-6 9-17 11z"
_SWEPT = "M15 30q-2-20 17-20t17 20q-4-3-6-9-11 6-24 4z"
_SIDES = "M15 31v-9h34v9l-4-7H19z"
#: What lies behind the head, and what lies over it.
_HAIR = {
    "short": ("", _SWEPT),
    "bob": ("M11 45q-4-36 21-36t21 36z", _FRINGE),
    "spiky": ("", "M15 30l-3-17 8 3 2-11 7 7 5-9 4 9 8-6v10l7-2-4 16-5-8H20z"),
    "bunches": ("M17 20C2 14 0 34 5 42q11-4 12-22zM47 20c15-6 17 14 12 22q-11-4-12-22z", _PARTED),
    "curly": (
        "M15 38a7 7 0 0 1-6-12 8 8 0 0 1 5-13 9 9 0 0 1 12-7 9 9 0 0 1 12 0"
        " 9 9 0 0 1 12 7 8 8 0 0 1 5 13 7 7 0 0 1-6 12z",
        "",
    ),
    "buns": ("M22 13a8 8 0 1 0-8 7zM42 13a8 8 0 1 1 8 7z", _FRINGE),
    "long": ("M8 56q4-12 4-26 0-21 20-21t20 21q0 14 4 26z", _PARTED),
    "knot": ("M26 13a7 7 0 1 1 12 0z", _PARTED),
    "tail": ("M42 13c14-12 22 6 17 27q-10-4-11-17z", _SWEPT),
    "hidden": ("", _SIDES),
}
_GLASSES = '<path d="M30 33a5.5 5.5 0 1 0 0 .1h4a5.5 5.5 0 1 0 0-.1" stroke-width="2"/>'
_CAP = '<path d="M15 22q0-16 17-16t17 16z" fill="{0}"/><path d="M15 22h43q0-6-12-6H30z" fill="#fff"/>'
_WOOLLY = (
    '<circle cx="32" cy="6" r="4" fill="#fff"/><path d="M16 20q1-12 16-12t16 12z" fill="{0}"/>'
    '<rect x="14" y="18" width="36" height="7" rx="3" fill="#fff"/>'
)
_SUN_HAT = '<path d="M18 18q0-13 14-13t14 13l11 6H7z" fill="#ffe28a"/><path d="M20 16h24" stroke="#e4572e"/>'
_BOW = '<path d="M44 13l-9-8v14zl11-6v14z" fill="#ff5d8f"/>'
_HEADPHONES = '<path d="M12 28a20 21 0 0 1 40 0" stroke-width="4"/><path d="M8 27h8v13H8zM48 27h8v13h-8z" fill="{0}"/>'
_BAND = '<path d="M15 20h34v6H15z" fill="#fff"/>'

#: Neighbours differ most, since seats take them in this order.
_CHILDREN = (
    ("short", _BLACK, _PEACH, "#ff8a65", ""),
    ("bob", _BLACK, _PALE, "#ba68c8", ""),
    ("spiky", _CHESTNUT, _TAN, "#81c784", ""),
    ("bunches", _GINGER, _PALE, "#64b5f6", ""),
    ("curly", _BLACK, _BROWN, "#ffd54f", ""),
    ("hidden", _BLACK, _PEACH, "#e5484d", _CAP),
    ("buns", _BLACK, _PEACH, "#f48fb1", ""),
    ("short", _FAIR, _PALE, "#26b5a6", _GLASSES),
    ("long", _CHESTNUT, _TAN, "#fff", _BOW),
    ("hidden", _CHESTNUT, _BROWN, "#5c7cfa", _WOOLLY),
    ("tail", _FAIR, _PEACH, "#c0dd4a", ""),
    ("knot", _BLACK, _TAN, "#ffa726", _GLASSES),
    ("bob", _CHESTNUT, _PEACH, "#4dd0e1", _SUN_HAT),
    ("short", _CHESTNUT, _BROWN, "#b39ddb", _HEADPHONES),
    ("spiky", _GINGER, _PALE, "#90a4ae", _BAND),
    ("long", _BLACK, _BROWN, "#2aa876", ""),
)
_ROBOT = (
    '<path d="M12 62q1-14 20-14t20 14z" fill="#7f93b2"/><path d="M32 14V8"/>'
    '<circle cx="32" cy="6" r="4" fill="#e4572e"/>'
    '<path d="M8 26h48v11H8z" fill="#ffc83d"/><rect x="13" y="14" width="38" height="34" rx="9" fill="#cfdcec"/>'
    '<rect x="18" y="21" width="28" height="13" rx="6" fill="#2b2233"/><path d="M26 39q6 5 12 0"/>'
    '<path d="M26 27.5h.1M38 27.5h.1" stroke="#7df0ff" stroke-width="6"/>'
)
#: It tells a rival from a person with the same face.
_ROBOT_BADGE = (
    '<path d="M52 47v-5"/><rect x="42" y="47" width="20" height="15" rx="5" fill="#cfdcec"/>'
    '<path d="M48 54h.1M56 54h.1" stroke-width="4"/>'
)


def _child(style: str, hair: str, skin: str, shirt: str, extra: str) -> str:
    behind, over = (f'<path d="{path}" fill="{hair}"/>' if path else "" for path in _HAIR[style])
    return (
        f'{behind}<path d="M12 62q1-15 20-15t20 15z" fill="{shirt}"/><circle cx="32" cy="32" r="17" fill="{skin}"/>'
        '<path d="M21 39h.1M43 39h.1" stroke-width="5" stroke="#f79a9a"/>'
        '<path d="M25 33h.1M39 33h.1" stroke-width="4.5"/>'
        f'<path d="M27 40q5 5 10 0"/>{over}{extra.format(shirt)}'
    )


def _picture(shapes: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">'
        '<g fill="none" stroke="#2b2233" stroke-width="2.5" '
        f'stroke-linejoin="round" stroke-linecap="round">{shapes}</g></svg>'
    )


#: Saved games hold these names, so each keeps its face.
FACES = tuple(f"faces/{number}" for number in range(1, len(_CHILDREN) + 1))
#: After the name of a face, it gives that face with the badge.
RIVAL = "-rival"
BOT_FACE = "faces/bot"
DRAWINGS: Mapping[str, str] = {
    **{name: _picture(_child(*parts)) for name, parts in zip(FACES, _CHILDREN, strict=True)},
    **{name + RIVAL: _picture(_child(*parts) + _ROBOT_BADGE) for name, parts in zip(FACES, _CHILDREN, strict=True)},
    BOT_FACE: _picture(_ROBOT),
}
