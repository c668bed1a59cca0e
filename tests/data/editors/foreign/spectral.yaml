rules:
  has-contact:
    given: $.info
    then: {field: contact, function: truthy}
