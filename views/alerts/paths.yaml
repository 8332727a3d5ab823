/api/v1/alerts:
  get:
    summary: What an alert can be about, as it stands. An alert is due where a state is new or has changed.
    parameters:
      - *delay
      - *pinned
      - *fields
      - { name: least, in: query, schema: *text, description: "A driver's least time at the wheel, as 4:30." }
      - { name: most, in: query, schema: *text, description: The most. }
      - { name: stretch, in: query, schema: *text, description: The longest at a stretch. }
    responses:
      '200':
        description: The same for every viewer, whichever cars they follow.
        content:
          application/json: &alerts
            schema:
              type: object
              properties:
                version: *whole
                time: { type: string, description: The version's time of day at the track. }
                session: { type: object, properties: { id: *text } }
                words: { type: object, additionalProperties: *text, description: For the page's own script. }
                watched:
                  type: array
                  items:
                    type: object
                    properties:
                      id: *text
                      kind: { enum: [flag, place, stop, overdue, penalty, message, limit] }
                      state: { type: [string, number] }
                      cars: { type: [array, 'null'], items: *text, description: Their keys; null where it is for all. }
                      text: *text
          application/msgpack: *alerts
      <<: *failures
