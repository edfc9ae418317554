properties:
  benchmark:
    type: object
    additionalProperties: false
    properties:
      demo: {type: boolean}
      small_size: {type: integer, minimum: 1}
      sizes: {type: array, items: {type: integer, minimum: 1}, uniqueItems: true}
      parser: {type: string}
