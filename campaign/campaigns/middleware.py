from django.utils.deprecation import MiddlewareMixin


class RefusalMiddleware(MiddlewareMixin):
    pass
