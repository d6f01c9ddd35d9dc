# Settings for openapi-generator. See docs/clients.md.
generatorName: java
library: native
typeMappings: {AnyType: JsonNode}
importMappings: {JsonNode: com.fasterxml.jackson.databind.JsonNode}
globalProperties: {apiTests: false, modelTests: false}
additionalProperties:
  invokerPackage: referee
  apiPackage: referee.apis
  modelPackage: referee.models
  openApiNullable: false
  supportUrlQuery: false
  containerDefaultToNull: true # Otherwise a list that was not set is sent as [].
  useJakartaEe: true
