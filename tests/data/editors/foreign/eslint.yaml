rules:
  no-console: warn
  react/forbid-elements: [error, {forbid: [button]}]
