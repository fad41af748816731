"""Holds the server to its OpenAPI document, with requests that fit the document and requests that do not."""

import os

import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.specs.openapi.checks import positive_data_acceptance

HEADERS = {"Authorization": f"Bearer {os.environ['TOKEN']}"}
schema = schemathesis.openapi.from_url(f"{os.environ['SERVER']}/q/openapi", headers=HEADERS)
schema.config.generation.update(with_security_parameters=False)


@schema.parametrize()
@settings(max_examples=15, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
def test_operation(case):
    # No schema can say that bytes are a photo or that the last message is a user's, so a fitting request may get a 400.
    case.call_and_validate(headers=HEADERS, excluded_checks=[positive_data_acceptance], timeout=120)
