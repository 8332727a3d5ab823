/api/v1/ticker:
  get:
    summary: Journalists' posts, and the events between them
    parameters: [*events, *delay, *pinned, *fields, *lang]
    responses:
      '200':
        description: Pinned posts, then the newest first.
        content:
          application/json: &ticker
            schema:
              type: object
              properties:
                version: *whole
                session: *text
                complete: { type: boolean, description: False once older events may have been dropped. }
                items: { type: array, items: { $ref: '#/components/schemas/TickerItem' } }
          application/msgpack: *ticker
      <<: *failures
