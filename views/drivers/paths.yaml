/api/v1/drivers:
  get:
    summary: Everyone who has finished a session, by name
    parameters: [&search { name: search, in: query, description: Part of a name or a car's number., schema: *text }, *delay, *fields]
    responses:
      '200':
        description: Each figure is counted in class, over races.
        headers: *warned
        content:
          application/json: &driver-list
            schema:
              type: object
              required: [drivers]
              properties:
                drivers:
                  type: array
                  items:
                    type: object
                    properties:
                      id: *text
                      name: *text
                      <<: &tally { starts: *whole, wins: *whole, podiums: *whole, poles: *whole, fastestLaps: *whole }
                warnings: *texts
          application/msgpack: *driver-list
      <<: *failures
/api/v1/drivers.csv:
  get:
    summary: The same for a spreadsheet
    parameters: [*search, *delay, *lang]
    responses: *csv
/api/v1/drivers/{driver}:
  get:
    summary: A driver's seasons and best laps, and the score against a rival
    parameters:
      - { name: driver, in: path, required: true, schema: *text }
      - { name: rival, in: query, description: An id or a name., schema: *text }
      - *delay
      - *fields
    responses:
      '200':
        description: Their sessions are at /api/v1/results?driver=.
        content:
          application/json: &one-driver
            schema:
              type: object
              properties:
                id: *text
                name: *text
                <<: *tally
                spellings: *texts
                spreadMs: &spread { type: [integer, 'null'], description: How far a clean lap usually lies from their usual one. }
                seasons:
                  type: array
                  items: { type: object, properties: { year: *whole, class: *text-or-null, <<: *tally, spreadMs: *spread } }
                circuits:
                  type: array
                  items:
                    type: object
                    properties:
                      id: *text
                      name: *text
                      best: &best-there { type: object, properties: { session: *text, date: *text, ms: *whole } }
                      meetings: { type: array, items: *best-there }
                rival:
                  type: [object, 'null']
                  properties:
                    id: *text
                    name: *text
                    qualifying: &score { type: object, properties: { ahead: *whole, behind: *whole } }
                    race: *score
          application/msgpack: *one-driver
      <<: *failures
