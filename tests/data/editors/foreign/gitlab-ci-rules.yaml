rules:
  - if: $CI_COMMIT_BRANCH == "main"
    changes: [src/**/*]
