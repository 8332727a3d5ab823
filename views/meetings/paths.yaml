/api/v1/meetings:
  get:
    summary: Every meeting, newest first
    parameters: [*delay, *fields]
    responses:
      '200':
        description: Those that are still to come too.
        content:
          application/json: &meetings
            schema:
              type: object
              properties:
                meetings:
                  type: array
                  items:
                    type: object
                    properties: &meeting
                      id: *text
                      name: *text-or-null
                      circuit: *text-or-null
                      from: &day { type: [string, 'null'], description: YYYY-MM-DD at the track. }
                      to: *day
          application/msgpack: *meetings
      <<: *failures
/api/v1/meetings.csv:
  get:
    summary: Every meeting, for a spreadsheet
    parameters: [*delay, *lang]
    responses: *csv
/api/v1/meetings/{meeting}:
  get:
    summary: A meeting's sessions, timetable, entries and notices
    parameters: [{ name: meeting, in: path, required: true, schema: *text }, *delay, *fields]
    responses:
      '200':
        description: Notices are newest first.
        content:
          application/json: &one-meeting
            schema:
              type: object
              properties:
                <<: *meeting
                timezone: *text-or-null
                sessions: { type: array, items: { $ref: '#/components/schemas/Cover' } }
                timetable:
                  type: array
                  items:
                    type: object
                    properties:
                      id: *text
                      start: { type: string, description: YYYY-MM-DDTHH:MM at the track. }
                      planned: { type: string, description: The same before any delay. }
                      minutes: *whole-or-null
                      name: *text
                      group: *text-or-null
                      session: *text-or-null
                entries:
                  type: array
                  items:
                    type: object
                    properties:
                      { number: *text, group: *text-or-null, drivers: *texts, team: *text-or-null, make: *text-or-null, class: *text-or-null }
                notices:
                  type: array
                  items:
                    type: object
                    properties:
                      kind: { enum: [bulletin, decision] }
                      number: *whole
                      title: *text
                      text: *text-or-null
                      at: *whole
                      withdrawnAt: *whole-or-null
                      url: { type: [string, 'null'], description: Its PDF. }
          application/msgpack: *one-meeting
      <<: *failures
