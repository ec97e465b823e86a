"""Atari BASIC: its tokenizer and lister, and our compiler from readable source."""

from host.formats.basic.entering import tokenize
from tools.basic.compiler import Compiled, compile_listings, compile_program
from tools.basic.typo import typo_code, with_typo_codes

__all__ = [
    "Compiled",
    "compile_listings",
    "compile_program",
    "tokenize",
    "typo_code",
    "with_typo_codes",
]
