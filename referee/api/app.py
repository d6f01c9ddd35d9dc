"""The Flask app: HTTP in, an operation, HTTP out."""

from functools import partial

from flask import Flask, Request, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from referee import __version__
from referee._schemas import nearest, to_json
from referee.api import cases, metrics, middleware, offline, pages
from referee.api.accept import language_of
from referee.api.body import json_body
from referee.api.query import names_meant_as, option_names, options_in, with_options
from referee.api.resource import Reply, View
from referee.api.response import WholeResponse
from referee.api.rules import rules_resource
from referee.api.sheet import sheet_view
from referee.api.words import WORDS
from referee.core.messages import ENGLISH, Language, Message
from referee.games import GAMES
from referee.operations.json_input import check_answer_size
from referee.operations.operation import Operation
from referee.operations.problems import MEDIA_TYPE, Problem, problem_json
from referee.operations.registry import OPERATIONS
from referee.operations.sheet import SHEET

RESOURCES = {
    each.path: each
    for each in (*map(rules_resource, GAMES.values()), *cases.resources(OPERATIONS), WORDS)
}


def build() -> Flask:
    app = Flask("referee", static_folder=None)
    app.url_map.merge_slashes = False  # Else `//` is answered with a redirect, in HTML.
    for path, operation in OPERATIONS.items():
        view = sheet_view if operation is SHEET else partial(_json_view, operation)
        app.add_url_rule(path, path, partial(_respond, view), methods=["POST"])
    for path, resource in RESOURCES.items():
        app.add_url_rule(path, path, partial(_respond, resource.view))
    app.add_url_rule("/healthz", "health", partial(_respond, _health_view))
    app.add_url_rule("/metrics", view_func=_metrics)
    pages.install(app)
    offline.install(app)
    app.register_error_handler(Exception, partial(_refuse, app))
    middleware.install(app)
    return app


def health() -> dict[str, str]:
    return {"status": "ok", "version": __version__}


def _answer(reply: Reply, language: Language, status: int = 200) -> Response:
    content, content_type, varies_with = reply
    response = WholeResponse([content], status, content_type=content_type)
    # Added one by one, which costs half as much as handing werkzeug a list.
    add = response.headers.add
    add("Content-Length", str(len(content)))
    add("Content-Language", language.code)
    add("Vary", f"{varies_with}, Accept-Language" if varies_with else "Accept-Language")
    return response


def _respond(view: View) -> Response:
    # The request itself: each use of Flask's proxy looks it up anew.
    current: Request = request._get_current_object()  # type: ignore[attr-defined]
    language = language_of(current)
    reply = view(current, language)
    check_answer_size(len(reply.content), current.content_length or 0)
    return _answer(reply, language)


def _health_view(request: Request, language: Language) -> Reply:
    return Reply(to_json(health()))


def _json_view(operation: Operation, request: Request, language: Language) -> Reply:
    body = json_body(request)
    if operation.options_in_query:
        names = names_meant_as(request, option_names(operation.tag))
        body = with_options(body, options_in(request, operation.tag, names))
    return Reply(to_json(operation.run(body, language), language))


def _metrics() -> Response:
    body, content_type = metrics.exposition()
    return Response(body, content_type=content_type)


def _refuse(app: Flask, error: Exception) -> Response:
    problem = _as_problem(app, error)
    language = language_of(request) if isinstance(problem.detail, Message) else ENGLISH
    reply = Reply(problem_json(problem, language), MEDIA_TYPE)
    response = _answer(reply, language, problem.status)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(sorted(error.valid_methods or ()))
    return response


def _as_problem(app: Flask, error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, NotFound):
        paths = [rule.rule for rule in app.url_map.iter_rules() if not rule.arguments]
        hint = nearest(request.path, paths)
        return Problem(404, f"There is nothing at this path.{hint} /docs lists the routes.")
    if isinstance(error, MethodNotAllowed):
        method = "POST" if "POST" in (error.valid_methods or ()) else "GET"
        return Problem(405, f"This route takes {method}.")
    if isinstance(error, HTTPException) and error.code:
        return Problem(error.code, error.description or error.name)
    middleware.log_fault(error)
    return Problem(500, "The referee failed, and has logged where. The fault is ours, not yours.")
