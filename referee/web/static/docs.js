// Swagger UI over this server's own contract.

import { loadLanguage } from "./lib/globe.js";
import { addressOf } from "./lib/root.js";
import { readableContract, withoutUnion } from "./readable-contract.js";

loadLanguage();

const swagger = SwaggerUIBundle({
  url: addressOf("/openapi.json"),
  onComplete() {
    const servers = [{ url: addressOf("/").slice(0, -1) }];
    const contract = readableContract(swagger.specSelectors.specJson().toJS());
    swagger.specActions.updateJsonSpec({ ...contract, servers });
  },
  dom_id: "#swagger",
  validatorUrl: null,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  plugins: [() => ({ wrapComponents: { JSONSchema202012KeywordType: unionsAsObjects } })],
  syntaxHighlight: { theme: "tomorrow-night" },
});

function unionsAsObjects(Type, { React }) {
  return (props) => React.createElement(Type, { ...props, schema: withoutUnion(props.schema) });
}

// What Swagger UI leaves out for keyboards and screen readers.
const root = document.getElementById("swagger");
const MENDS = [
  ["textarea:not([aria-label])", "aria-label", "Request body"],
  ["pre.microlight:not([tabindex])", "tabindex", "0"],
  ["h3.opblock-tag:not([aria-level])", "aria-level", "2"],
  [":is(h4, h5):not([aria-level])", "aria-level", "3"],
  [".information-container:not([role])", "role", "region"],
  [".information-container:not([aria-label])", "aria-label", "About the API"],
  [".models:not([aria-label])", "aria-label", "Schemas"],
];

new MutationObserver(() => {
  for (const [selector, name, value] of MENDS) {
    for (const element of root.querySelectorAll(selector)) element.setAttribute(name, value);
  }
}).observe(root, { childList: true, subtree: true });
