# Settings for openapi-generator. See docs/clients.md.
generatorName: kotlin
library: jvm-okhttp4
templateDir: clients/kotlin
files:
  OpaqueJson.kt: {folder: src/main/kotlin/referee/models}
typeMappings: {AnyType: OpaqueJson}
importMappings: {OpaqueJson: referee.models.OpaqueJson}
globalProperties: {apiTests: false, modelTests: false}
additionalProperties:
  packageName: referee
  serializationLibrary: gson
