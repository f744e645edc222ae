"""A client for `mnemos serve`. The framework adapters are in `mnemos_client.autogen` and `mnemos_client.crewai`."""

from ._client import AsyncClient, Client
from ._errors import MnemosError, MnemosWarning

__all__ = ["AsyncClient", "Client", "MnemosError", "MnemosWarning"]
