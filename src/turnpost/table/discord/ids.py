"""Discord's ids, which hold the time at which they were made."""

from datetime import UTC, datetime, timedelta

_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)


def first_id_at(moment: datetime) -> int:
    """Whatever is made from this moment on has a larger id."""
    return ((moment - _EPOCH) // timedelta(milliseconds=1) << 22) - 1
