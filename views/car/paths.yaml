/api/v1/cars/{number}:
  get:
    summary: One car's laps and stints
    parameters:
      - { name: number, in: path, required: true, schema: *text }
      - { name: vs, in: query, description: Another car to give beside it., schema: *text }
      - *delay
      - *pinned
      - *fields
    responses:
      '200':
        description: The car.
        content:
          application/json: &one-car { schema: { $ref: '#/components/schemas/Car' } }
          application/msgpack: *one-car
      <<: *failures
