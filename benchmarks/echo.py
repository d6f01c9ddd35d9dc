"""The baseline: a plain Flask route that parses the JSON and returns it."""

from typing import Any

from flask import Flask, request

app = Flask(__name__)


@app.post("/")
def echo() -> Any:
    return request.get_json()
