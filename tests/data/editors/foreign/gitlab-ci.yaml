stages: [test]
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
pack:
  stage: test
  script: [npm pack]
  rules:
    - if: $CI_COMMIT_TAG
      when: manual
