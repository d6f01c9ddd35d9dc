web: gunicorn --config python:referee.api.server app:app
