"""The public import of the types that `Compiled.lines` holds."""

from host.formats.basic.program import Line, Statement

__all__ = ["Line", "Statement"]
