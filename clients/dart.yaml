# Settings for openapi-generator. See docs/clients.md.
generatorName: dart
templateDir: clients/dart
typeMappings: {string+nullable: dynamic, dynamic: dynamic} # For an unknown card in a list.
languageSpecificPrimitives: [dynamic]
globalProperties: {apiTests: false, modelTests: false}
additionalProperties:
  pubName: referee
  useOptional: true # Otherwise a field that was not set is sent as null.
