"""Django's sessions and sign-in, with the two queries that every request makes prepared."""

from django.contrib.auth import backends
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from campaign.accounts.models import User
from campaign.prepared import prepared

BACKEND = f"{__name__}.ModelBackend"


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        for session in _session(self.session_key):
            if session.expire_date > timezone.now():
                return session
        self._session_key = None
        return None


class ModelBackend(backends.ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        return next(filter(self.user_can_authenticate, _user(user_id)), None)


@prepared
def _session(key: str | None) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)


@prepared
def _user(pk: int) -> QuerySet[User]:
    return User.objects.filter(pk=pk)
