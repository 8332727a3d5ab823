/api/v1/circuits:
  get:
    summary: Every circuit, without its layouts
    parameters: [*delay, *fields]
    responses:
      '200':
        description: By name.
        content:
          application/json: &circuit-list
            schema:
              type: object
              required: [circuits]
              properties:
                circuits: &circuits
                  type: array
                  items:
                    type: object
                    properties: &circuit { id: *text, name: *text, otherNames: *texts, metres: *whole-or-null }
                warnings: *texts
          application/msgpack: *circuit-list
      <<: *failures
/api/v1/circuits.csv:
  get:
    summary: The same for a spreadsheet
    parameters: [*delay, *lang]
    responses: *csv
/api/v1/circuits/{circuit}:
  get:
    summary: A circuit's layouts, outline and lap records
    parameters: [&circuit-id { name: circuit, in: path, required: true, schema: *text }, *delay, *fields]
    responses:
      '200':
        description: The records that stand, each with those that it has beaten, newest first.
        content:
          application/json: &one-circuit
            schema:
              type: object
              properties:
                <<: *circuit
                layoutOf: *text-or-null
                layouts: *circuits
                outline: { type: [array, 'null'], description: Metres east and north., items: { type: array, items: *whole } }
                records: &records
                  type: array
                  items:
                    type: object
                    properties:
                      <<: &lap-record
                        class: *text-or-null
                        kind: { enum: [race, qualifying] }
                        ms: *whole
                        number: *text-or-null
                        driver: { type: [string, 'null'], description: Null where it is not known which of a crew it was. }
                        driverId: *text-or-null
                        drivers: *texts
                        make: *text-or-null
                        session: { type: [string, 'null'], description: Null for one from before Livetiming. }
                        date: *text-or-null
                        layout: *text
                        kmh: *figure-or-null
                      beaten: { type: array, items: { type: object, properties: *lap-record } }
          application/msgpack: *one-circuit
      <<: *failures
/api/v1/circuits/{circuit}/records:
  get:
    summary: Its lap records alone
    parameters: [*circuit-id, *delay, *fields]
    responses:
      '200':
        description: By layout and class.
        content:
          application/json: &record-list
            schema: { type: object, required: [records], properties: { records: *records, warnings: *texts } }
          application/msgpack: *record-list
      <<: *failures
/api/v1/circuits/{circuit}/records.csv:
  get:
    summary: The same for a spreadsheet
    parameters: [*circuit-id, *delay, *lang]
    responses: *csv
