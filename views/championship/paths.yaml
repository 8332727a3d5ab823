/api/v1/championship:
  get:
    summary: The standings if the race ended now
    parameters:
      - { name: championship, in: query, description: An id from `championships`., schema: { type: string } }
      - &after { name: after, in: query, description: The standings as they were after this round., schema: { type: integer, minimum: 1 } }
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
/api/v1/championship.csv:
  get:
    summary: The standings, with a column for each race
    parameters:
      - { name: championship, in: query, description: An id from `championships`., schema: { type: string } }
      - *after
      - *delay
      - *pinned
    responses:
      '200':
        description: A channel without a season answers 404.
        content:
          text/csv: { schema: { type: string } }
      <<: *failures
