/api/v1/map:
  get:
    summary: The outline, each car's place on it, and the traffic
    parameters: [*class, *delay, *pinned, *fields]
    responses:
      '200':
        description: Coordinates are in metres.
        content:
          application/json: &map { schema: { $ref: '#/components/schemas/Map' } }
          application/msgpack: *map
      <<: *failures
