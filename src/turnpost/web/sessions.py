"""Django's sessions in the database, read with a prepared query, since every page needs one."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from turnpost.table.prepared import prepared


class SessionStore(db.SessionStore):
    """It must keep this name, which Django puts into each session's signature."""

    def _get_session_from_db(self) -> Session | None:
        for session in _sessions_with(self.session_key):
            if session.expire_date > timezone.now():
                return session
        self._session_key = None
        return None


@prepared
def _sessions_with(key: str | None) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)
