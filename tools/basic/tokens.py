"""The public import of the words that a `Statement` holds."""

from host.formats.basic.tokens import Keyword, Operator

__all__ = ["Keyword", "Operator"]
