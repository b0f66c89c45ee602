from django.http import HttpRequest, HttpResponse

from wainscot.middleware import Handler


def only_utf8(get_response: Handler) -> Handler:
    """Another charset could bring in half a surrogate pair, which no database can store."""

    def handle(request: HttpRequest) -> HttpResponse:
        request.encoding = "utf-8"
        return get_response(request)

    return handle
