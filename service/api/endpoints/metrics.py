"""GET /metrics"""

from flask import Response, current_app

from service.api.endpoint import SERVICE, Resource

_MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"

ROUTE = Resource(
    path="/metrics",
    operation_id="getMetrics",
    tag=SERVICE,
    summary="Get Prometheus metrics",
    description="Counts of requests and showdowns, latency and the line of heavy requests, "
    "summed over the workers. Keep it private.",
    view=lambda: Response(current_app.extensions["read_metrics"](), content_type=_MEDIA_TYPE),
    media_type="text/plain",
    example='http_requests_total{method="POST",route="/v1/showdown",status="200"} 1.0\n',
)
