# Settings for openapi-python-client. See docs/clients.md.
package_name_override: referee_client
# The generator has no way to send CSV or a workbook. This makes it send a file's bytes as they
# are, under one of those labels: the server tells them apart by their content.
# JSON Lines come back as text.
content_type_overrides:
  text/csv: application/octet-stream
  application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: application/octet-stream
  application/vnd.oasis.opendocument.spreadsheet: application/octet-stream
  application/x-ndjson: text/plain
# Cards and editions are then strings such as "2018", not enum members such as VALUE_1.
literal_enums: true
