"""Filling in web/index.html."""

import json
import re
import tomllib
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from host import catalogue
from host.errors import UserError
from host.files import FileKind, check_output, write_output
from tools.paths import ROOT
from tools.web import pictures
from tools.web.contents import contents
from tools.web.core import compiled_core

WEB = ROOT / "web"
_MARK = b'<meta name="generator" content="atari-cards"'
PAGE = FileKind("an Atari Cards page", lambda data: _MARK in data)

_GAMES = {
    catalogue.CRIBBAGE: (
        pictures.cribbage_picture,
        "Peg your way to 121. Beginner teaches you, and Expert steals what you miss.",
    ),
    catalogue.WHIST: (
        pictures.whist_picture,
        "Win tricks at Whist. At Black Maria, dodge the hearts and the queen of spades.",
    ),
}
_OFFER = """
<a href="#{name}" class="choice">
  <img src="{picture}" alt="" />
  <h2>{title}</h2>
  <p>{line}</p>
  <span id="verb-{name}" class="primary">Play</span>
</a>"""


def write_page(path: Path, source: str | None = None) -> int:
    """Build the page, and return its size. `source` is where its readers can get the source."""
    check_output(path, PAGE)
    data = page(source).encode()
    write_output(path, data, PAGE)
    return len(data)


def page(source: str | None = None) -> str:
    whereabouts = _whereabouts(source)
    offers = (
        _OFFER.format(name=game.name, title=escape(game.title), line=escape(line), picture=take())
        for game, (take, line) in _GAMES.items()
    )
    return Template(_read(WEB / "index.html")).substitute(
        icon=escape(_data_address("image/svg+xml", _read(WEB / "icon.svg"))),
        styles=f"<style>\n{''.join(map(_read, sorted(WEB.glob('styles/*.css'))))}</style>",
        games="".join(offers),
        version=tomllib.loads(_read(ROOT / "pyproject.toml"))["project"]["version"],
        source=whereabouts,
        notices=escape(_read(ROOT / "NOTICES.md")),
        licence=escape(_read(ROOT / "LICENSE")),
        contents=_script("application/json", contents(compiled_core().read_bytes())),
        modules=_script("importmap", {"imports": _modules()}),
    )


def _whereabouts(source: str | None) -> str:
    if source is None:
        return "Its source is the Atari Cards repository, which this page's publisher must offer."
    if not re.fullmatch(r"https?://[\w.-]+([:/?#]\S*)?|[^\s:]+", source):
        raise UserError(f"--source takes a web address or a relative one, not {source!r}")
    return f'Its source is at <a href="{escape(source)}">{escape(source)}</a>.'


def _modules() -> dict[str, str]:
    """An import map holds each module as it was written, so no bundler is needed."""
    return {
        f"#web/{path.name}": _data_address(
            "text/javascript", f"{_read(path)}//# sourceURL={path.name}"
        )
        for path in sorted(WEB.glob("*.js"))
        if path.name != "eslint.config.js"
    }


def _script(kind: str, data: object) -> str:
    text = json.dumps(data, separators=(",", ":")).replace("<", r"\u003c")
    return f'<script type="{kind}">{text}</script>'


def _data_address(kind: str, text: str) -> str:
    return f"data:{kind};charset=utf-8,{quote(text, safe=' !$&()*+,/:;=@[]{|}')}"


def _read(path: Path) -> str:
    return path.read_text("utf-8")
