/api/v1/championship:
  get:
    summary: The standings if the race ended now
    parameters:
      - { name: championship, in: query, description: An id from `championships`., schema: { type: string } }
      - *delay
      - *pinned
      - *fields
    responses:
      '200':
        description: A channel without a season answers 404.
        content:
          application/json: &championship { schema: { $ref: '#/components/schemas/Championship' } }
          application/msgpack: *championship
      <<: *failures
