properties:
  encoders:
    type: object
    propertyNames:
      {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]*$", not: {enum: [overlap, hypothesis-only]}}
    additionalProperties:
      type: object
      additionalProperties: false
      oneOf: [{required: [model]}, {required: [folder]}]
      properties:
        model: {type: string, minLength: 1}
        folder: {type: string, minLength: 1}
        revision: {type: [string, "null"]}
        pooling: {enum: [first, last, mean]}
        random_seed: {type: integer, minimum: 0}
        labels:
          type: object
          additionalProperties: {enum: [entailment, contradiction, neutral, non-entailment]}
  probing:
    type: object
    additionalProperties: false
    required: [trained_on]
    properties:
      encoder: {type: string}
      random_encoder: {type: [string, "null"]}
      folds: {type: integer, minimum: 2, maximum: 20}
      repeats: {type: integer, minimum: 1}
      seed: {type: integer, minimum: 0}
      cost: {type: number, exclusiveMinimum: 0}
      nu: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
      prover: {type: string}
      trained_on: {type: object, additionalProperties: {type: [string, "null"]}}
  nli:
    type: object
    additionalProperties: false
    properties:
      encoder: {type: string}
  hybrid:
    type: object
    additionalProperties: false
    properties:
      prover: {type: string}
      features_from: {type: string}
      encoder: {type: string}
      cost: {type: number, exclusiveMinimum: 0}
