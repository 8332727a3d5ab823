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
                items:
                  type: array
                  items:
                    type: object
                    description: A post has author, pinned, editedAt and revision. An event has number and name, and its own figures.
                    required: [id, type, at, time, lap, text]
                    properties:
                      id: *text
                      type: { enum: [post, leader, fastest-lap, lap-record, stop, retirement, stopped, rejoin] }
                      at: *whole
                      time: *text
                      lap: *whole-or-null
                      text: *text
                      author: *text
                      pinned: *flag
                      editedAt: *whole-or-null
                      revision: *whole
                      <<: *holder
                      ms: *whole
                      from: *whole
                      to: *whole
          application/msgpack: *ticker
      <<: *failures
/ticker.atom:
  get:
    summary: The ticker as an Atom feed
    parameters: [*events, *delay, *pinned, *lang]
    responses:
      '200': { description: Newest first., content: { application/atom+xml: { schema: *text } } }
      <<: *failures
