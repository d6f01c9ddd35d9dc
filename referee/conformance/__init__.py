"""Requests with the answers that the rules demand, to check any server with our contract."""

from referee.conformance.case import Case, load_cases
from referee.conformance.match import Difference, differences

__all__ = ["Case", "Difference", "differences", "load_cases"]
