# Settings for openapi-generator. See docs/clients.md.
generatorName: csharp
library: httpclient
templateDir: clients/csharp
files:
  Json.mustache: {folder: src/Referee/Model, destinationFilename: Json.cs}
typeMappings: {AnyType: OpaqueJson}
languageSpecificPrimitives: [OpaqueJson]
globalProperties: {apiTests: false, modelTests: false}
additionalProperties:
  packageName: Referee
  targetFramework: netstandard2.1 # As Unity has.
  # Without these two it needs only Newtonsoft.Json.
  supportsRetry: false
  validatable: false
