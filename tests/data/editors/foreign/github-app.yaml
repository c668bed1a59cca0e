name: Triage
events:
  - issues
  - pull_request
