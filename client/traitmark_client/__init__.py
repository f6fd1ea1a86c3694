"""A typed client for Traitmark's HTTP API."""

from traitmark_client.client import Client
from traitmark_client.schemas import Batch, BatchResults, Essay, NewEssay, Page, Scores, Sentence
from traitmark_client.transport import ApiError

__all__ = ["ApiError", "Batch", "BatchResults", "Client", "Essay", "NewEssay", "Page", "Scores", "Sentence"]
