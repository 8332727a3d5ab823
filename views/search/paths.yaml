/api/v1/results:
  get:
    summary: A row for each car in each finished session, oldest first
    parameters:
      - &by-driver { name: driver, in: query, description: 'Ids or names, with commas between.', schema: *text }
      - &by-car { name: car, in: query, description: Car numbers., schema: *text }
      - &by-class { name: class, in: query, description: Classes., schema: *text }
      - &by-circuit { name: circuit, in: query, description: "Ids. A circuit's layouts count with it.", schema: *text }
      - &by-meeting { name: meeting, in: query, description: Ids., schema: *text }
      - &by-kind { name: kind, in: query, description: 'Any of race, qualifying, practice and warmup.', schema: *text }
      - &by-year { name: year, in: query, schema: *whole }
      - &from-day { name: from, in: query, description: 'The first day, as YYYY-MM-DD.', schema: *text }
      - &to-day { name: to, in: query, description: The last day., schema: *text }
      - *delay
      - *fields
    responses:
      '200':
        description: A car that is not classified has no position.
        headers: *warned
        content:
          application/json: &results
            schema:
              type: object
              required: [results]
              properties:
                results:
                  type: array
                  items:
                    type: object
                    properties:
                      session: *text
                      meeting: *text-or-null
                      circuit: *text-or-null
                      date: *text
                      kind: { enum: [race, practice, qualifying, warmup] }
                      number: *text
                      class: *text-or-null
                      drivers: *texts
                      driverIds: *texts
                      team: *text-or-null
                      make: *text-or-null
                      position: *whole-or-null
                      classPosition: *whole-or-null
                      state: *state
                      laps: *whole-or-null
                      bestMs: *whole-or-null
                warnings: *texts
          application/msgpack: *results
      <<: *failures
/api/v1/results.csv:
  get:
    summary: The same for a spreadsheet
    parameters: [*by-driver, *by-car, *by-class, *by-circuit, *by-meeting, *by-kind, *by-year, *from-day, *to-day, *delay, *lang]
    responses: *csv
/api/v1/sessions:
  get:
    summary: The archive, with the session on show
    parameters: [*by-driver, *by-car, *by-class, *by-circuit, *by-meeting, *by-kind, *by-year, *from-day, *to-day, *delay, *fields]
    responses:
      '200':
        description: The sessions that are not hidden, oldest first.
        headers: *warned
        content:
          application/json: &covers
            schema:
              type: object
              required: [sessions]
              properties: { sessions: { type: array, items: { $ref: '#/components/schemas/Cover' } }, warnings: *texts }
          application/msgpack: *covers
      <<: *failures
/api/v1/sessions.csv:
  get:
    summary: The same for a spreadsheet
    parameters: [*by-driver, *by-car, *by-class, *by-circuit, *by-meeting, *by-kind, *by-year, *from-day, *to-day, *delay, *lang]
    responses: *csv
