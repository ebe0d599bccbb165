"""GET /metrics"""

from flask import current_app

from service.api.endpoint import SERVICE, Resource

ROUTE = Resource(
    path="/metrics",
    operation_id="getMetrics",
    tag=SERVICE,
    summary="Get Prometheus metrics",
    description="Request counts and latency, summed over the workers. Keep it private.",
    view=lambda: current_app.extensions["metrics"].scrape(),
    media_type="text/plain",
    example='http_requests_total{method="POST",route="/v1/showdown",status="200"} 1.0\n',
)
