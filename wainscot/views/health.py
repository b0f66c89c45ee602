from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils.log import log_response
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.models import Campaign


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        Campaign.objects.exists()
    except DatabaseError as error:
        response = HttpResponse("the database does not answer\n", "text/plain", status=503)
        # With its cause, so that the log names an outage once and not at every check.
        log_response("The health check failed.", response=response, exception=error)
        return response
    return HttpResponse("ok\n", "text/plain")
