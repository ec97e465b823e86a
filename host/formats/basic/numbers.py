"""The Atari's six-byte numbers: a sign, a power of 100, and five pairs of decimal digits."""

from decimal import Decimal

NUMBER_BYTES = 6
NUMBER_PATTERN = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:E[+-]?[0-9]{1,2})?"

_SIGN_BIT = 0x80
_EXPONENT_BIAS = 0x40
_FRACTION_DIGITS = 8
SMALLEST, _TOO_LARGE = Decimal("1E-98"), Decimal("1E+98")
_PLAIN_FROM, _PLAIN_BELOW = Decimal("0.01"), Decimal("1E+10")


def as_typed(number: Decimal) -> Decimal:
    """What the Atari keeps of a number: nine or ten digits, with the rest cut off."""
    if number and not SMALLEST <= abs(number) < _TOO_LARGE:
        raise ValueError("a number must lie between 1E-98 and 1E+98")
    return decode_number(encode_number(number))


def encode_number(number: Decimal) -> bytes:
    if not number:
        return bytes(NUMBER_BYTES)
    hundreds = number.adjusted() // 2
    digits = int(abs(number).scaleb(_FRACTION_DIGITS - 2 * hundreds))
    sign = _SIGN_BIT if number < 0 else 0
    return bytes([sign | _EXPONENT_BIAS + hundreds]) + bytes.fromhex(f"{digits:010}")


def decode_number(data: bytes) -> Decimal:
    digits = data[1:].hex()
    if len(data) != NUMBER_BYTES or not digits.isdigit():
        raise ValueError("a number is not in decimal")
    hundreds = (data[0] & ~_SIGN_BIT) - _EXPONENT_BIAS
    size = Decimal(digits).scaleb(2 * hundreds - _FRACTION_DIGITS)
    return -size if data[0] & _SIGN_BIT else size


def format_number(number: Decimal) -> str:
    """A number as LIST and PRINT show it."""
    if not number or _PLAIN_FROM <= abs(number) < _PLAIN_BELOW:
        return f"{number.normalize():f}"
    exponent = number.adjusted()
    mantissa = f"{number.scaleb(-exponent).normalize():f}"
    if exponent % 2 and "." not in mantissa:
        mantissa += ".0"  # both digits of the first pair are always shown
    return f"{mantissa}E{exponent:+03}"
