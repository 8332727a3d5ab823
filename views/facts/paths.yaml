/api/v1/sessions/{id}/summary:
  get:
    summary: A race's facts
    parameters: [*id, *delay, *fields]
    responses:
      '200':
        description: While the race runs, they are as if it ended now.
        content:
          application/json: &facts
            schema:
              type: object
              properties:
                session: { type: object }
                complete: { type: boolean, description: Whether the leader of every lap was heard. }
                winners: &winners
                  type: array
                  items:
                    type: object
                    properties:
                      <<: &crewed { number: *text, key: *text, class: *text-or-null, drivers: *texts }
                      laps: *whole-or-null
                      totalMs: *whole-or-null
                      margin: *gap
                      second: *text-or-null
                classWinners: *winners
                leaders: { type: array, items: { type: object, properties: { <<: *crewed, fromLap: *whole, toLap: *whole } } }
                lapsLed: { type: array, items: { type: object, properties: { <<: *crewed, laps: *whole } } }
                leadChanges: { type: integer, description: From the end of one lap to the end of the next. }
                neutralisations:
                  type: array
                  items:
                    type: object
                    properties: { flag: *flag-name, fromLap: *whole-or-null, toLap: *whole-or-null, ms: *whole-or-null }
                mostGained: { type: array, items: { type: object, properties: { <<: *crewed, places: *whole } } }
                retirements:
                  type: array
                  items: { type: object, properties: { <<: *crewed, laps: *whole-or-null, remark: *text-or-null } }
                circuit: *text-or-null
                poles: { type: array, items: { type: object, properties: *crewed } }
                fastestLaps:
                  type: array
                  description: Each class's, the fastest of all first.
                  items:
                    type: object
                    properties:
                      <<: *crewed
                      ms: *whole
                      lap: *whole-or-null
                      driver: *text-or-null
                      kmh: *figure-or-null
                      record: { type: [boolean, 'null'], description: Null where no circuit is known. }
                      recordBeforeMs: *whole-or-null
                firsts:
                  type: array
                  items:
                    type: object
                    properties:
                      type: { enum: [first-win, first-podium, wins-here, wins-in-a-row-here] }
                      count: *whole
                      driver: *text
                      driverId: *text
                      number: *text
                      key: *text
                      class: *text-or-null
                championships:
                  type: array
                  description: The top of each one that the race counts for, as it stood afterwards.
                  items:
                    type: object
                    properties:
                      id: *text
                      name: *text-or-null
                      path: *text
                      standings:
                        type: array
                        items:
                          type: object
                          properties:
                            position: *whole
                            name: *text
                            points: *figure
                            racePoints: *figure-or-null
                            gained: *whole-or-null
          application/msgpack: *facts
      <<: *failures
/api/v1/sessions/{id}/summary.txt:
  get:
    summary: The same for a terminal
    parameters: [*id, *delay, *lang]
    responses:
      '200': { description: A heading for each kind of fact., content: { text/plain: { schema: *text } } }
      <<: *failures
