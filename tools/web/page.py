"""Filling in web/index.html."""

import json
import re
import tomllib
from base64 import b64encode
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from host import catalogue
from host.files import FileKind, check_output, write_output
from tools.complete_source import source_archive
from tools.paths import ROOT
from tools.web.contents import contents
from tools.web.core import compiled_core
from tools.web.games import ENTRIES
from tools.web.icon import icon
from tools.web.licences import licences, whereabouts
from tools.web.packages import WEB, packages
from tools.web.rules import rules_article
from tools.web.study import study_pack

_MARK = b'<meta name="generator" content="atari-cards"'
PAGE = FileKind("an Atari Cards page", lambda data: _MARK in data)
_ARCHIVE = FileKind("a gzip archive", lambda data: data.startswith(b"\x1f\x8b"))

_LINKS = '<link rel="manifest" href="{manifest}" /><link rel="apple-touch-icon" href="{icon}" />'
_PACK = '<script id="study-pack" type="application/octet-stream" data-at="{}">{}</script>'
_WORKER, _ITS_OWN = WEB / "study" / "worker.js", ("eslint.config.js", "worker.js", "python.js")
_OFFER = """
<a href="#{name}" class="choice">
  <img src="{picture}" alt="" />
  <h2>{title}</h2>
  <p>{line}</p>
  <span id="verb-{name}" class="verb">Play</span>
</a>"""


class Hosting(NamedTuple):
    """The files that lie beside a hosted page."""

    pack: str
    manifest: str
    icon: str
    licences: str


def write_page(path: Path, source: str | None = None) -> int:
    """Build the page, and return its size. `source` is where its readers can get the source."""
    check_output(path, PAGE)
    data = page(source).encode()
    write_source(path.parent, source)
    write_output(path, data, PAGE)
    return len(data)


def write_source(folder: Path, source: str | None) -> None:
    if source and re.fullmatch(r"[\w.-]+\.tar\.gz", source):
        write_output(folder / source, source_archive(), _ARCHIVE)


def page(source: str | None = None, hosting: Hosting | None = None) -> str:
    offer_of_source = whereabouts(source)
    offers = (
        _OFFER.format(
            name=name,
            title=escape(catalogue.CARD_GAMES[name].title),
            line=escape(entry.line),
            picture=entry.picture(),
        )
        for name, entry in ENTRIES.items()
    )
    controls = _read(WEB / "controls.html")
    return Template(_read(WEB / "index.html")).substitute(
        own="'self'" if hosting else "'none'",
        own_too="'self'" if hosting else "",
        icon=f"data:image/png;base64,{b64encode(icon(64, margin=4)).decode()}",
        links=_LINKS.format_map(hosting._asdict()) if hosting else "",
        study=_PACK.format(
            *((hosting.pack, "") if hosting else ("", b64encode(study_pack()).decode()))
        ),
        styles=f"<style>\n{''.join(map(_read, sorted(WEB.glob('styles/*.css'))))}</style>",
        games="".join(offers),
        rules="".join(rules_article(program, controls) for program in catalogue.GAME_DISKS),
        version=tomllib.loads(_read(ROOT / "pyproject.toml"))["project"]["version"],
        source=offer_of_source,
        licences=f'<p><a href="{hosting.licences}">The licences</a></p>' if hosting else licences(),
        contents=_script("application/json", contents(compiled_core().read_bytes())),
        modules=_script("importmap", {"imports": _modules()}),
    )


def _modules() -> dict[str, str]:
    """An import map holds each module as it was written, so no bundler is needed."""
    ours = [*WEB.glob("*.js"), *WEB.glob("study/*.js")]
    paths = {
        f"#web/{path.relative_to(WEB).as_posix()}": path
        for path in sorted(ours)
        if path.name not in _ITS_OWN
    }
    paths["idb"] = packages() / "idb" / "build" / "index.js"
    modules = {name: _module(path, _read(path)) for name, path in paths.items()}
    return modules | {"#worker": _whole(_WORKER)}


def _whole(path: Path) -> str:
    """A worker has no import map, so each of its modules holds those that it imports."""
    imports = re.compile(r'(?<=from )"#web/(.+)";$', re.MULTILINE)
    return _module(path, imports.sub(lambda name: f'"{_whole(WEB / name[1])}";', _read(path)))


def _module(path: Path, text: str) -> str:
    return _data_address("text/javascript", f"{text}//# sourceURL={path.name}")


def _script(kind: str, data: object) -> str:
    text = json.dumps(data, separators=(",", ":")).replace("<", r"\u003c")
    return f'<script type="{kind}">{text}</script>'


def _data_address(kind: str, text: str) -> str:
    return f"data:{kind};charset=utf-8,{quote(text, safe=' !$&()*+,/:;=@[]{|}')}"


def _read(path: Path) -> str:
    return path.read_text("utf-8")
